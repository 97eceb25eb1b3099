"""Scenarios in the booklet and on handouts."""
