"""Files to model, with the place of every value. Mistakes become diagnostics, never exceptions."""
