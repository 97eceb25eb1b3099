"""Cards and boards in miniature, as the `solo-tile` layout draws them."""

from typing import Any

from generator.diagnostics import Mistake
from generator.layout.context import BuildContext
from generator.model.card import Card
from generator.systems.days.engine.board import Board
from generator.systems.days.engine.day import Character, Day
from generator.systems.days.engine.rules import Rule
from generator.systems.days.faces.wording import curled, figure, signed
from generator.systems.days.model.game import DaysGame
from generator.systems.days.model.week import WEEKDAYS
from generator.text.markup import escape

Tile = dict[str, Any]
_EMPTY: Tile = {"id": "", "name": "", "icon": "", "score": "", "effect": "", "notes": []}


def card_tile(context: BuildContext, card: Rule) -> Tile:
    days = context.game.content(DaysGame)
    assert days
    fields = context.view.names["decks"][days.settings.deck][card.id]
    scores = {"character": figure(card.score), "bonus": signed(card.score)}
    return _EMPTY | {
        "id": card.id,
        "name": curled(str(fields["name"])),
        "icon": _icon(context, str(fields["icon"]), days.cards[card.id].card) if "icon" in fields else "",
        "score": scores.get(card.effect, ""),
        "effect": card.effect,
    }


def _icon(context: BuildContext, name: str, card: Card) -> str:
    """Check an icon's name. A wrong one is the card's mistake, not that of each challenge that shows it."""
    try:
        context.assets.icon(name)
    except Mistake as fault:
        context.report.add(fault.at(card.at("icon")))
        return ""
    return name


def week_tiles(context: BuildContext, board: Board) -> list[Tile]:
    return [_day_tile(context, day) | {"day": name} for name, day in zip(WEEKDAYS, board.days, strict=True)]


def _day_tile(context: BuildContext, day: Day) -> Tile:
    """Show the topmost card with the whole day's score, and a note for each other card that is there."""
    loose = [*filter(None, [day.nest]), *day.bonuses]
    if not day.stack and not day.aloft:
        if not loose:
            return _EMPTY
        return card_tile(context, loose[0]) | {"score": figure(day.value), "notes": _plus_notes(loose[1:])}
    shown = day.character(not day.stack)
    notes = _plus_notes(shown.bonuses) + [f"over {_named(covered)}" for covered in reversed(day.stack[:-1])]
    if day.aloft:
        notes.append(f"{_named(day.aloft)} aloft" if day.stack else "aloft")
    # A character aloft implies the nest.
    notes += _plus_notes(day.bonuses if day.aloft else loose)
    return card_tile(context, shown.card) | {"score": figure(day.value), "notes": notes}


def _plus_notes(cards: tuple[Rule, ...] | list[Rule]) -> list[str]:
    return [f"+\N{NO-BREAK SPACE}{escape(curled(card.name))}" for card in cards]


def _named(character: Character) -> str:
    return " ".join([escape(curled(character.card.name)), *_plus_notes(character.bonuses)])
