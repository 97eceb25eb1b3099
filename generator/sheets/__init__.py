"""Faces to places on paper. Pure geometry."""
