"""Makes an SVG safe for svg2pdf, and restates what that would get wrong in terms that it knows."""
