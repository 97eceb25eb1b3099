"""Files."""

ON_GAME = ("stray-file",)
RAISED_ELSEWHERE = (
    "ambiguous-file",
    "bad-cell",
    "bad-value",
    "doubtful-count",
    "doubtful-encoding",
    "duplicate-id",
    "duplicate-key",
    "foreign-markup",
    "limit-exceeded",
    "missing-key",
    "misspelt-field",
    "newer-format",
    "read-as",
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
