"""Turns rules.md into HTML, and holds the functions that it can call."""
