"""Turns card text into measured lines."""
