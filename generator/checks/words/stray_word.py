"""A column of numbers holds a word.

Sums, sorting and your own checks pass over such a cell. It is often a note to self, a letter typed for a
digit, or a number in words. `X`, `*`, `2d6` and `free` are left alone. So are a label
with a capital, such as `Promo` or `Joker`, and a column that has several things besides numbers. In a game
that is not in English, only a letter for a digit counts, or a mark such as `tbd`.

Fails:

    # cards.csv
    name,attack
    Jab,1
    Hook,2
    Kick,3
    Butt,tbd

Passes:

    # cards.csv
    name,attack
    Jab,1
    Hook,2
    Kick,3
    Butt,X
"""

import re
from collections import Counter
from collections.abc import Iterator

from generator.checks.words.reading.columns import values_by_column
from generator.checks.words.reading.passages import prose_of
from generator.diagnostics import Diagnostic, plural, warning
from generator.model.game import Game
from generator.templating.values import as_number

_NUMBERS_TO_A_WORD = 3
_MOST_STRAYS = 2
_WORDS = r"[a-z]{2}[A-Za-z ?!.-]*"
_IN_ANY_LANGUAGE = r"[0-9]*[OolI][0-9]*|\?\?+|(?i:tb[dc]|todo)"


def check(game: Game) -> Iterator[Diagnostic]:
    for deck in game.decks + game.tables:
        strays = {
            field: found
            for field, values in values_by_column(deck).items()
            if (found := _strays(game, values))
        }
        for card in deck.cards if strays else ():
            fields = [field for field in strays if str(card.fields.get(field)) in strays[field]]
            # A row with words in many such columns, or with nothing else, is another sort of row.
            for field in fields if len(fields) < 3 and len(set(map(str, card.fields.values()))) > 1 else ():
                typed = str(card.fields[field])
                label, others = deck.labels[field] or field, plural(strays[field][typed], "other")
                message = f"The {label} of {card.name} is '{typed[:60]}', where {others} have a number."
                yield warning(
                    "stray-word",
                    card.at(field),
                    message,
                    "Write a number, or leave it empty.",
                    deck.item(card),
                )


def _strays(game: Game, values: Counter[str]) -> dict[str, int]:
    """Give each stray word of a column, with how many of its cells are numbers."""
    others = {value: rows for value, rows in values.items() if isinstance(as_number(value[:40]), str)}
    numbers = values.total() - sum(others.values())
    if not others or numbers < _NUMBERS_TO_A_WORD * sum(others.values()):
        return {}
    from generator.checks.words.reading.english import NO_NUMBER, NUMBERS

    words = [value for value in others if re.fullmatch(_WORDS, value) and value.casefold() not in NO_NUMBER]
    words += [value for value in others if value.istitle() and value.casefold() in NUMBERS]
    # Signs such as X or * are usual. Several longer values show a column of codes.
    if sum(rows for value, rows in others.items() if value[1:]) > 2 or not prose_of(game).is_english:
        words = []
    words += [value for value in others if re.fullmatch(_IN_ANY_LANGUAGE, value)]
    # So do many strays, such as the serial numbers I1 to I30.
    return {word: numbers for word in words if others[word] == 1} if len(words) <= _MOST_STRAYS else {}
