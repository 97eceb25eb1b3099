"""Versions of a game: recording one, finding an earlier one, and telling what changed."""
