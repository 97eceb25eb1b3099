"""rules.md to HTML, with the functions that it can call."""
