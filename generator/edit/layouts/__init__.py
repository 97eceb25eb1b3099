"""Edits to a layout, made by pointing at what it draws on a card."""
