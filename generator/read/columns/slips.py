"""Finds the field that a misspelt heading was meant to be."""

from collections.abc import Collection

from generator.diagnostics.spelling import is_slip
from generator.read.columns.headings import ALIASES, KNOWN_FIELDS
from generator.read.columns.words import fields_named

# Words that are one letter from a field of ours, and that a game may well mean.
_WORDS_IN_THEIR_OWN_RIGHT = """
    att act aft ant apt arc ark arm arts cart dart part fame game same tame mount court county coast cast cult
    colt coat host lost most post core scare scope scorn shore spore store snore next test tent hype tape
    iron icons favor favour flavors nodes votes motes noted quality tile tithe titles mage cards ward hard
    yard care cord rule role roles runes ruler mules bond bony bodies desk copier original origins colony
"""
_OWN_WORDS = frozenset(_WORDS_IN_THEIR_OWN_RIGHT.split())
_LIKELY_FIELDS = sorted(name for name in KNOWN_FIELDS | ALIASES.keys() if len(name) > 3 or name == "art")


def slip_of(name: str, common: Collection[str] = ()) -> str:
    """The heading, or the one of the deck's `common` fields, that `name` is a slip for; else nothing."""
    if name in ALIASES:
        return name
    if name in _OWN_WORDS or len(name) < 3 or not name[-1].isalpha() or not name.isascii():
        return ""
    # `Texte` and `Titel` are spelt as they should be.
    if fields_named(name, partly=True):
        return ""
    for known in _LIKELY_FIELDS:
        if is_slip(name, known) and name != known.replace("_", ""):
            return known
    # `wood` beside `food` is no slip, so among the deck's own fields a changed letter doesn't count.
    rearranged = [other for other in common if len(other) != len(name) or sorted(other) == sorted(name)]
    return next((other for other in rearranged if len(other) > 3 and is_slip(name, other)), "")
