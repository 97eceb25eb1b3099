"""A layout file, and the values of one card, to a face."""
