"""Patches the cells and rows of CSV files and workbooks."""
