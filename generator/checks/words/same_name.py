"""Two cards of a deck have one name, and differ in their numbers or rules.

Often one copy was edited and the other forgotten. Write the card once, with a `count`. If they are meant to
differ, give each an `id`. Pictures, flavour and categories such as a faction may differ. A
deck that often gives one name to different cards is left alone, and so are rows of a spreadsheet that have
no numbers and little else in common, or that differ in their count, their serial number or three columns.

Fails:

    # cards.yaml
    - {name: Gull, score: 2}
    - {name: Gull, score: 3}

Passes:

    # cards.yaml
    - {name: Gull, score: 2, count: 2}
"""

from collections.abc import Iterator

from generator.checks.words.reading.columns import categories
from generator.diagnostics import Diagnostic, warning
from generator.model.card import Card, Deck
from generator.model.game import Game


def check(game: Game) -> Iterator[Diagnostic]:
    for deck in game.decks:
        by_name: dict[tuple[object, ...], list[Card]] = {}
        for card in deck.cards:
            if "name" in card.fields and card.count:
                by_name.setdefault((card.name, card.source.span.sheet), []).append(card)
        # Without a heading, the first column is only taken to be the name.
        if deck.labels.get("name") and (groups := [cards for cards in by_name.values() if cards[1:]]):
            yield from _differences(deck, groups, len(by_name))


def _differences(deck: Deck, groups: list[list[Card]], names: int) -> Iterator[Diagnostic]:
    from generator.checks.words.reading.english import VERSION_FIELDS

    used = {"type", "color", *(field for cards in groups for card in cards for field in card.prose_fields)}
    serials = [field for field in deck.labels if _is_serial(deck, field) and field != "name"]
    fields = [field for field in deck.labels if field in used and field not in serials]
    differing = [versions for cards in groups if (versions := _versions(cards, fields))[1:]]
    usual = 2 + names // 100
    if len(differing) > usual:
        # The deck reuses names, so only a card that is all but a copy stands out.
        differing = [each for each in differing if len(_changed(each[0][0], each[1][0], fields)) == 1]
    if len(differing) > usual:
        return
    # Cards that differ in their faction or level are meant to. A few cards are too few to show categories.
    sorting = VERSION_FIELDS | {field for field, values in categories(deck).items() if values.total() > 5}
    for (first, *alike), (card, *copies), *others in differing:
        changed = _changed(first, card, fields)
        # Rows that `pg_each` made share a line, and ids of the designer's own tell two cards apart.
        is_meant = first.at() == card.at() or all(each.source.child("id") for each in (first, card))
        # In a spreadsheet, two unlike rows under one name are mostly meant: the name is of their sort.
        if deck.reading.is_foreign:
            # Where each copy has a row, each has a serial number too.
            is_apart = first.count != card.count or (not alike and _changed(first, card, serials))
            is_meant = is_meant or bool(is_apart or changed[2:]) or not _is_edited_copy(first, card, fields)
        if not (is_meant or copies or others) and sorting.isdisjoint(changed):
            there, here = _words(first, changed[0]), _words(card, changed[0])
            message = f"{card.name} is also on line {first.at().line}, with another {deck.labels[changed[0]]}"
            message += f": {_quoted(there, here)} there, and {_quoted(here, there)} here."
            hint = "Write the card once, with a count. If they are two cards, give each its own name or `id`."
            yield warning("same-name", card.at(changed[0]), message, hint, deck.item(card))


def _versions(cards: list[Card], fields: list[str]) -> list[list[Card]]:
    """Group the cards that are alike, the commonest first."""
    alike: dict[tuple[str, ...], list[Card]] = {}
    for card in cards:
        alike.setdefault(tuple(_words(card, field) for field in fields), []).append(card)
    return sorted(alike.values(), key=len, reverse=True)


def _is_edited_copy(one: Card, other: Card, fields: list[str]) -> bool:
    """Whether a number differs, or some words have changed on cards that are otherwise alike."""
    pairs = [(_words(one, field), _words(other, field)) for field in fields]
    numbers = [pair for pair in pairs if any(value.lstrip("+-").isdigit() for value in pair)]
    texts = [(set(old.split()), set(new.split())) for old, new in pairs if old != new and " " in old + new]
    is_reworded = any(numbers or 3 * len(old & new) >= len(old | new) for old, new in texts)
    return is_reworded or any(old != new for old, new in numbers)


def _changed(one: Card, other: Card, fields: list[str]) -> list[str]:
    return [field for field in fields if _words(one, field) != _words(other, field)]


def _words(card: Card, field: str) -> str:
    return " ".join(str(card.fields.get(field, "")).split())


def _is_serial(deck: Deck, field: str) -> bool:
    """Whether a column only tells rows apart: nearly each on a sheet has its own value, with no space."""
    values = [(card.source.span.sheet, _words(card, field)) for card in deck.cards if field in card.fields]
    return len(set(values)) >= max(10, 0.9 * len(values)) and not any(" " in value for _, value in values)


def _quoted(value: str, other: str) -> str:
    """Quote a value from near where it parts from the other."""
    same = next(
        (index for index, letter in enumerate(value) if letter != other[index : index + 1]), len(value)
    )
    start = value.rfind(" ", 0, max(0, same - 15)) + 1
    words = "..." * bool(start) + value[start : start + 40] + "..." * (len(value) > start + 40)
    return f"'{words}'" if value else "none"
