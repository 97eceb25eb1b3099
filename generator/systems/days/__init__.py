"""Days games."""
