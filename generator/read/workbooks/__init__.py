"""Reads XLSX and ODS files as grids of cells, as the designer sees them."""
