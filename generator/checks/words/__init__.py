"""Checks that a game's words agree with its data. docs/checking.md says how well they do."""

from generator.checks.registry import CheckGroup

_OF_NUMBERS = ("text-contradicts-field", "text-contradicts-count", "distant-count")
_OF_NAMES = ("misspelt-card", "similar-name", "removed-card")
_OF_KEYWORDS = ("unexplained-keyword", "unexplained-term", "misspelt-keyword")
_OF_COLUMNS = ("misspelt-category", "stray-word", "same-name")

GROUPS = (CheckGroup("Words against data", (*_OF_NUMBERS, *_OF_NAMES, *_OF_KEYWORDS, *_OF_COLUMNS)),)
