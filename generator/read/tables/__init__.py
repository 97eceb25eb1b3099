"""Reads grids of cells as cards: finds the tables, and tells cards from what else a sheet holds."""
