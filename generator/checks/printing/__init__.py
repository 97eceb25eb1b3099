"""Checks of the faces that were laid out."""

from generator.checks.registry import CheckGroup

_CODES = ("outside-safe-zone", "text-overlap", "low-contrast", "low-resolution", "unprinted-field")
GROUPS = (CheckGroup("Print", on_faces=_CODES),)
