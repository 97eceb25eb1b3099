"""The chance of a hand that is described by menus, so that no name or value is ever read as syntax."""

import operator
from collections.abc import Sequence
from contextlib import suppress

from generator import limits
from generator.arithmetic.amounts import Amount
from generator.arithmetic.numbers import percent
from generator.arithmetic.odds import Want, chance
from generator.diagnostics import Mistake, Report
from generator.edit.change import ChangedMeanwhile, Refusal
from generator.model.card import Card, Deck
from generator.model.game import Game
from generator.model.translated import original
from generator.preview.asking import Asked
from generator.preview.pieces import Plain
from generator.stats.columns import Column, columns_of, values_on
from generator.templating.deck_query import DeckQuery, key_of
from generator.templating.views import GameView

_COMPARISONS = {"at most": operator.le, "at least": operator.ge}
# The chance is also given for this many larger hands, as on the turns that follow.
_LATER_DRAWS = 4


def _columns(query: DeckQuery) -> dict[str, Column]:
    columns = {column.field: column for column in columns_of(query)}
    if query.deck.settings.kind == "die" and (value := query.find("value")) and value != "name":
        # A column called Number is not charted, being taken for a numbering. On a die it is the point.
        columns = {value: Column(value, query.label(value), True)} | columns
    if name := query.find("name"):
        columns.setdefault(name, Column(name, query.label(name), False))
    return columns


def _counted(query: DeckQuery) -> list[Card]:
    return [card for card in query.deck.cards if card.count]


def fields_to_wish_for(query: DeckQuery) -> list[Plain]:
    """List the fields that a wish can name, each with its values as written and as printed."""
    fields = []
    for column in _columns(query).values():
        found = [words for card in _counted(query) for words in values_on(query, card, column)]
        values = {key_of(words): words for words in reversed(found)}
        in_order = sorted(values, key=lambda key: (isinstance(key, str), key))
        menu = [[str(original(values[key])), str(values[key])] for key in in_order]
        about = {"name": column.field, "label": column.label, "isNumeric": column.is_numeric}
        fields += [about | {"values": menu}] * bool(menu)
    return fields


def _want(query: DeckQuery, columns: dict[str, Column], wish: Asked) -> Want:
    cards, column = _counted(query), columns.get(wish.get("field", str))
    if column is None:
        raise ChangedMeanwhile("The deck no longer has that field.")
    count, test = wish.get("count", int), wish.get("test", str)
    amounts = {"at least": Amount(count), "exactly": Amount(count, count), "at most": Amount(None, count)}
    if (amount := amounts.get(wish.get("amount", str))) is None:
        raise Refusal("The request has no usable 'amount'.")
    numbers = (query.number(card, column.field) for card in cards)
    if test == "total":
        return Want([number or 0 for number in numbers], amount)
    wanted = key_of(wish.get("value", str))
    if test in ("is", "is not"):
        having = (wanted in map(key_of, values_on(query, card, column)) for card in cards)
        return Want([has == (test == "is") for has in having], amount)
    if test not in _COMPARISONS or isinstance(wanted, str):
        raise Refusal(f"Only a number can be more or less. Choose one for {column.label}.")
    return Want([number is not None and _COMPARISONS[test](number, wanted) for number in numbers], amount)


def odds_for(game: Game, deck: Deck, draw: int, wishes: Sequence[object]) -> list[Plain]:
    """Give the chance that `draw` cards or dice meet every wish, and then that of a few more."""
    if draw < 1 or not 1 <= len(wishes) <= limits.WANTS_OF_A_DRAW:
        raise Refusal(f"Draw at least one, and give 1 to {limits.WANTS_OF_A_DRAW} conditions.")
    query = DeckQuery(GameView(game, Report()), deck)
    columns, counts = _columns(query), [card.count for card in _counted(query)]
    wants = [_want(query, columns, Asked(wish)) for wish in wishes]

    def odds(drawn: int) -> Plain:
        found = chance(counts, drawn, wants, deck.settings.kind == "die")
        return {"draw": drawn, "chance": float(found), "percent": percent(found)}

    try:
        listed = [odds(draw)]
    except Mistake as problem:
        raise Refusal(str(problem)) from problem
    with suppress(Mistake):
        listed.extend(map(odds, range(draw + 1, draw + 1 + _LATER_DRAWS)))
    return listed
