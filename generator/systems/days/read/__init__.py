"""Reads the decks and files of a Days game as rules."""
