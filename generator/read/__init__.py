"""Reads files into the model, with the place of every value. Mistakes become diagnostics, not exceptions."""
