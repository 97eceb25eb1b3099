"""Files."""

ON_GAME = ("stray-file",)
RAISED_ELSEWHERE = (
    "ambiguous-file",
    "bad-cell",
    "bad-value",
    "doubtful-encoding",
    "duplicate-id",
    "duplicate-key",
    "limit-exceeded",
    "missing-key",
    "misspelt-field",
    "newer-format",
    "several-sheets",
    "stray-cell",
    "stray-row",
    "syntax-error",
    "text-cut-short",
    "text-runs-on",
    "unknown-key",
    "unreadable-file",
    "wrong-type",
)
