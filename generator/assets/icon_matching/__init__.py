"""Finds the bundled icons that suit some words, for placeholder art and for searching."""
