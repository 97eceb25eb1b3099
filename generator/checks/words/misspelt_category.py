"""A value in a column of categories is one slip from a commoner one.

`Atack` among several `Attack` would get a colour of its own, and be left out of every count. A difference
of case counts too. Values that differ in a digit or in their first letter are left alone, and so are
codes such as `A12b` or `RX-B`. So are a capital or a plural within a list ("Locks, guards"), and an
English word such as `Mace` beside `Mage`, unless it is the only rare value of its column.

Fails:

    # cards.csv
    name,type
    Jab,Attack
    Hook,Attack
    Kick,Atack

Passes:

    # cards.csv
    name,type
    Jab,Attack
    Hook,Attack
    Kick,Attack
"""

import re
from collections import Counter
from collections.abc import Iterator

from generator.checks.words.reading.columns import categories
from generator.checks.words.reading.slips import Slips, is_changed_letter
from generator.diagnostics import Diagnostic, plural, warning
from generator.model.game import Game

_WORDS = r"[^\W\d_]+(?:[ '’-][^\W\d_]+| [0-9]+)*"
_INITIALS = "[A-Z]{1,3}(?:-[A-Z]{1,3})+"
# A column with more than this holds codes or the like.
_MOST_SLIPS = 8
# Among more rare values than this, some short one is a slip from another by chance.
_MANY_RARE, _SHORT = 20, 7
# From here on, a character is a syllable or a word, and one more or less makes another value.
_FIRST_IDEOGRAPH = "\u2e80"


def check(game: Game) -> Iterator[Diagnostic]:
    for deck in game.decks + game.tables:
        for field, values in categories(deck).items():
            rows: Counter[str] = Counter()
            for value, times in values.items():
                rows.update(dict.fromkeys(_listed_in(value), times))
            meant = _slips(rows)
            for card in deck.cards if meant else ():
                listed = _listed_in(str(card.fields.get(field, "")))
                for typed in filter(meant.__contains__, listed):
                    if listed[1:] and _without_grammar(typed) == _without_grammar(meant[typed]):
                        continue
                    others = plural(rows[meant[typed]], "other")
                    message = f"The {deck.labels[field] or field} of {card.name} is '{typed}', "
                    message += f"where {others} have '{meant[typed]}'."
                    hint = f"Did you mean '{meant[typed]}'?"
                    yield warning("misspelt-category", card.at(field), message, hint, deck.item(card))


def _listed_in(value: str) -> list[str]:
    return [] if "<" in value else [" ".join(part.split()) for part in re.split("[,;/|\n]", value)]


def _without_grammar(value: str) -> str:
    """A list is often written as a sentence is, with one capital, and with plurals where they read well."""
    return value[0].lower() + value[1:].removesuffix("s")


def _slips(rows: Counter[str]) -> dict[str, str]:
    """Pair each rare value with the commoner one that it is a slip for."""
    commonest = {value.casefold(): value for value, times in reversed(rows.most_common()) if times > 1}
    common = {word for word, value in commonest.items() if rows[value] > 2}
    rare = [value for value, times in rows.items() if times <= 2 and re.fullmatch(_WORDS, value)]
    slips, meant = Slips(commonest), {}
    # Where many common values are a slip apart themselves, they are codes.
    are_codes = sum(not common.isdisjoint(slips.near(word)) for word in common) > max(2, len(commonest) / 4)
    for typed in rare:
        word = typed.casefold()
        is_code = are_codes or re.fullmatch(_INITIALS, typed)
        is_chance = (
            is_code or (len(rare) > _MANY_RARE and len(word) <= _SHORT) or max(word) >= _FIRST_IDEOGRAPH
        )
        nearest = [word] if is_chance else [word, *slips.near(word)]
        other = max((commonest.get(near, typed) for near in nearest), key=rows.__getitem__)
        is_commoner = rows[other] >= 3 * rows[typed] - 1 and other[2:]
        if is_commoner and _is_likely(word, other.casefold(), rows[other], len(rare) == 1):
            meant[typed] = other
    return meant if len(meant) <= _MOST_SLIPS else {}


def _is_likely(typed: str, meant: str, rows: int, is_only_rare: bool) -> bool:
    """Short words and last vowels tell real values apart: Monk and Mook, Mago and Maga, II and III."""
    from generator.checks.words.reading.dictionary import is_word

    if typed == meant or typed.count(" ") != meant.count(" "):
        return True
    typed, meant = next(pair for pair in zip(typed.split(), meant.split(), strict=True) if pair[0] != pair[1])
    if len(meant) < 3 or not meant.strip("ivx"):
        return False
    if is_word(typed) and is_word(meant) and typed.removesuffix("s") != meant.removesuffix("s"):
        # Where other values are rare too, one more real word is no surprise.
        return is_only_rare and rows > 7 and len(meant) > 4
    if is_changed_letter(typed, meant):
        is_ending = typed[-1] != meant[-1] and {typed[-1], meant[-1]} <= set("aeiou")
        return len(meant) > (3 if rows > 7 else 4) and not is_ending
    return len(meant) > 3 or set(typed) <= set(meant)
