"""Grids of cells to cards: finds the tables, and tells cards from what else a sheet holds."""
