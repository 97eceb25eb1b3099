"""Cards and boards in miniature, as the `solo-tile` layout draws them."""

from typing import Any

from generator.diagnostics import Mistake
from generator.layout.context import BuildContext
from generator.model.card import Card
from generator.systems.days.engine.board import Board
from generator.systems.days.engine.day import Character, Day
from generator.systems.days.engine.rules import Rule
from generator.systems.days.faces.wording import signed
from generator.systems.days.model.game import DaysGame
from generator.systems.days.model.week import WEEKDAYS
from generator.text.markup import escape

Tile = dict[str, Any]
_EMPTY: Tile = {"name": "", "icon": "", "score": "", "effect": "", "notes": []}


def card_tile(context: BuildContext, card: Rule) -> Tile:
    days = context.game.content(DaysGame)
    assert days
    seen = context.view.names["decks"][days.settings.deck][card.id]
    scores = {"character": str(card.score).replace("-", "−"), "bonus": signed(card.score)}
    return _EMPTY | {
        "name": str(seen["name"]),
        "icon": _icon(context, str(seen["icon"]), days.cards[card.id].card) if "icon" in seen else "",
        "score": scores.get(card.effect, ""),
        "effect": card.effect,
    }


def _icon(context: BuildContext, name: str, card: Card) -> str:
    """A wrong name is the card's mistake, not that of each challenge that shows the card."""
    try:
        context.assets.icon(name)
    except Mistake as fault:
        context.report.add(fault.at(card.at("icon")))
        return ""
    return name


def week_tiles(context: BuildContext, board: Board) -> list[Tile]:
    return [_day_tile(context, day) | {"day": name} for name, day in zip(WEEKDAYS, board.days, strict=True)]


def _day_tile(context: BuildContext, day: Day) -> Tile:
    """The topmost card with the whole day's score, and a note for each other card that is there."""
    loose = [*filter(None, [day.nest]), *day.bonuses]
    if not day.stack and not day.aloft:
        if not loose:
            return _EMPTY
        return card_tile(context, loose[0]) | {"score": str(day.value), "notes": _plus(loose[1:])}
    shown = day.character(not day.stack)
    notes = _plus(shown.riders) + [f"over {_named(covered)}" for covered in reversed(day.stack[:-1])]
    if day.aloft:
        notes.append(f"{_named(day.aloft)} aloft" if day.stack else "aloft")
    # A character aloft implies the nest.
    notes += _plus(day.bonuses if day.aloft else loose)
    return card_tile(context, shown.card) | {"score": str(day.value).replace("-", "−"), "notes": notes}


def _plus(cards: tuple[Rule, ...] | list[Rule]) -> list[str]:
    return [f"+\N{NO-BREAK SPACE}{escape(card.name)}" for card in cards]


def _named(character: Character) -> str:
    return " ".join([escape(character.card.name), *_plus(character.riders)])
