"""Checks of the faces that were laid out."""

from generator.checks.registry import Group

_CODES = ("outside-safe-zone", "text-overlap", "low-contrast", "low-resolution", "unprinted-field")
GROUPS = (Group("Print", on_faces=_CODES),)
