"""Turns a heading or key as typed into the name of a card's field."""

import re
import unicodedata
from functools import lru_cache

from generator.model.card import CONTROL_FIELDS, FRAMING_FIELDS, STANDARD_FIELDS, Deck

KNOWN_FIELDS = STANDARD_FIELDS | CONTROL_FIELDS | FRAMING_FIELDS | {"pg_each", "pg_ignore", "pg_reminders"}
# Other headings for a field, the most trusted first. One counts only where the field itself is absent.
_OTHER_HEADINGS = {
    "name": "card_name cardname title card_title card",
    "count": "qty quantity copies number_of_copies no_of_copies num_copies #_of_copies card_count",
    "text": "card_text rules_text rule_text description desc body rules",
    "type": "card_type",
    "flavor": "flavour flavor_text flavour_text",
    "color": "colour",
    "art": "image artwork picture illustration img",
    "id": "card_id",
}
ALIASES = {alias: field for field, aliases in _OTHER_HEADINGS.items() for alias in aliases.split()}


@lru_cache(maxsize=4096)
def field_name(heading: str) -> str:
    """Spell a heading as a field's name: `Hit Points` is `hit_points`, and `@Count` is `count`."""
    words = unicodedata.normalize("NFC", heading).replace("\u200b", "").strip().lower()
    words = re.sub(r"\.(?=\s)", "", words.lstrip("@:").rstrip(" .:*")) or words
    return re.sub(r"(?<=\w)-(?=\w)|\s+", "_", words)


def meaning(heading: str) -> str:
    name = field_name(heading)
    return ALIASES.get(name, name)


def field_called(name: str, deck: Deck) -> str | None:
    """Find the field that a look-up or a layout means: `HP` is `hp`, and `Description` may be `text`."""
    name = name if name in deck.labels else field_name(name)
    return name if name in deck.labels else deck.aliases.get(name)


def default_id(name: str) -> str:
    """Make an id from a name: lower case with underscores, in any script."""
    words = name.lower().replace("'", "").replace("’", "")
    if not words.isascii():
        # `\w` would split a word at the vowel signs of Indic scripts and Thai.
        return "_".join("".join(c if unicodedata.category(c)[0] in "LNM" else " " for c in words).split())
    return "_".join(re.findall("[a-z0-9]+", words))
