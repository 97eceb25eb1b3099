"""Builds, reprints and exports that the page asks for, each in a process of its own."""
