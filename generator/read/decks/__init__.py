"""A cards file of any format to a deck."""
