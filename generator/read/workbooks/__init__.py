"""XLSX and ODS files to grids of cells, as the designer sees them."""
