"""Reads a cards file of any format as a deck."""
