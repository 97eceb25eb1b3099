"""Faces and components, and what can be done with any of them."""
