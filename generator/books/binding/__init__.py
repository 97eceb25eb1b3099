"""Turns typeset pages into the files that are printed."""
