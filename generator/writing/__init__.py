"""Writes files safely: all of them or none, and only where they belong."""
