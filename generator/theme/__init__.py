"""Fonts, icons, colours, layouts and the one Jinja environment."""
