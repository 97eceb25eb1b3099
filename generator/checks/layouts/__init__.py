"""Layouts, fonts and art."""

RAISED_ELSEWHERE = (
    "unknown-layout",
    "layout-cycle",
    "lookup-cycle",
    "unknown-icon",
    "unknown-image",
    "bad-image",
    "printed-as-words",
    "unknown-font",
    "bad-font",
)
