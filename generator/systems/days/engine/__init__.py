"""The rules engine of Days games. It knows effects, never the names of cards."""
