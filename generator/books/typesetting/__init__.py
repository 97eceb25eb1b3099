"""Lays out HTML as pages with WeasyPrint, in processes of its own."""
