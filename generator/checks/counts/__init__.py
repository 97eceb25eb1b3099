"""Counts."""

ON_GAME = ("deck-count", "nothing-to-print")
