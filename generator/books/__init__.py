"""Rule booklets and handouts."""
