"""Checks that a game's words agree with its data. docs/checking.md says how well they do."""

from generator.checks.registry import CheckGroup

_OF_TEXT = ("text-contradicts-field", "text-contradicts-count", "misspelt-card", "removed-card")
_OF_KEYWORDS = ("unexplained-keyword", "unexplained-term", "misspelt-keyword")
_OF_COLUMNS = ("misspelt-category", "stray-word", "same-name")

GROUPS = (CheckGroup("Words against data", (*_OF_TEXT, "distant-count", *_OF_KEYWORDS, *_OF_COLUMNS)),)
