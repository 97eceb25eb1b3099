"""What every book's HTML is made with: templates, styles, pictures and cross-references."""
