"""The content of a Days game."""
