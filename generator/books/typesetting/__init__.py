"""HTML to pages with WeasyPrint, in processes of its own."""
