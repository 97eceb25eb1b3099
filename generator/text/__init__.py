"""Card text to measured lines."""
