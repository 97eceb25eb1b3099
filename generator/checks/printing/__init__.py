"""Print."""

ON_FACES = ("outside-safe-zone", "text-overlap", "low-contrast", "low-resolution", "unprinted-field")
RAISED_ELSEWHERE = ("text-overflow", "missing-glyph", "unsupported-script")
