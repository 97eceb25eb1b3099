"""References."""

ON_GAME = ("unknown-code",)
RAISED_ELSEWHERE = (
    "missing-file",
    "outside-game",
    "template-error",
    "unknown-card",
    "unknown-deck",
    "unknown-lookup",
)
