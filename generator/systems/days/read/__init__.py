"""The decks and files of a Days game, read as rules."""
