"""Typeset pages to the files that are printed."""
