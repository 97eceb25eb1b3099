"""Checks of a game's files and decks."""

from generator.checks.registry import Group

GROUPS = (
    Group("Files", ("stray-file",)),
    Group("References", ("unknown-code",)),
    Group("Counts", ("deck-count", "nothing-to-print")),
    Group("Words against data", ("text-contradicts-field",)),
)
