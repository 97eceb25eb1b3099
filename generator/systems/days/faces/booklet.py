"""Provides `days` in rules.md: worked examples, solutions and win rates, all from the engine."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from generator.books.html.parts import BookParts
from generator.diagnostics import Mistake, did_you_mean
from generator.faces.component import Subject
from generator.faces.face import Face
from generator.geometry import MM, Size
from generator.layout.context import BuildContext
from generator.systems.days.engine.challenge import FailedReplay, Misplaced, lay_out, score
from generator.systems.days.engine.fingerprints import current_record
from generator.systems.days.engine.rules import compile_rules
from generator.systems.days.faces.narration import narrate
from generator.systems.days.faces.solo_cards import CardNames, challenges, rivals, solo_front
from generator.systems.days.faces.tiles import week_tiles
from generator.systems.days.model.game import DaysGame
from generator.systems.days.model.solo import Named, Week
from generator.text.markup import escape

_WEEK_WIDTH = 118 * MM
_WEEK_HEIGHT = 25 * MM
_NOTE_HEIGHT = 3.2 * MM


class DaysBookParts(BookParts):
    def __init__(self, days: DaysGame, context: BuildContext) -> None:
        self._days, self._context = days, context

    def names(self, names: Mapping[str, Any]) -> Mapping[str, object]:
        days, context = self._days, self._context
        day_cards = {card["id"]: card for card in names.get("days", ())}
        worked_out = {
            "hand": days.settings.hand,
            "challenges": list(_challenges(context, days)),
            "rivals": list(_rivals(context, days)),
            "example": lambda **week: _example(context, days, week),
        }
        return {"days": day_cards | worked_out}


def _challenges(context: BuildContext, days: DaysGame) -> Iterator[CardNames]:
    rules = compile_rules(days)
    for challenge, names, solution in challenges(context, days):
        try:
            turns, state = narrate(rules, challenge, solution.steps)
        except FailedReplay:
            continue
        card = _draw_later(context, challenge, names)
        yield names | {"solution": [escape(turn) for turn in turns], "score": score(state), "card": card}


def _rivals(context: BuildContext, days: DaysGame) -> Iterator[CardNames]:
    for rival, names in rivals(context, days):
        record = current_record(days, rival)
        rates = record and {
            "games": f"{record.games:,}",
            "competent": f"{record.competent_wins / record.games:.0%}",
            "random": f"{record.random_wins / record.games:.0%}",
        }
        yield names | {"wins": rates, "card": _draw_later(context, rival, names)}


def _draw_later(context: BuildContext, entry: Named, names: CardNames) -> Callable[[], Face]:
    """Make a function that draws the card. Not a partial, through which a template could read the context."""
    return lambda: solo_front(context, entry, names)


def _example(context: BuildContext, days: DaysGame, typed: dict[str, str | list[str]]) -> dict[str, Any]:
    """Draw an example board, and give the picture with the engine's total and each day's score."""
    rules = compile_rules(days)
    week = {}
    for day, ids in typed.items():
        if day not in Week.model_fields:
            hint = did_you_mean(day, Week.model_fields)
            raise Mistake("bad-value", f"'{day}' is not a day.", hint, subject=day)
        week[day] = tuple(map(str, ids if isinstance(ids, list) else [ids]))
        for card_id in week[day]:
            if card_id not in rules.cards:
                hint = did_you_mean(card_id, rules.cards)
                raise Mistake("unknown-card", f"There is no card '{card_id}'.", hint, subject=card_id)
    try:
        board = lay_out(rules, Week.model_validate(week))
    except Misplaced as failure:
        raise Mistake("bad-value", f"In this example, {failure}", "Move or replace it.") from failure
    tiles = week_tiles(context, board)
    size = Size(_WEEK_WIDTH, _WEEK_HEIGHT + _NOTE_HEIGHT * max(len(tile["notes"]) for tile in tiles))
    picture = context.composer.compose("solo-example", size, {"board": tiles}, Subject("An example board"))
    values = {day: laid.value for day, laid in zip(Week.model_fields, board.days, strict=True)}
    return {"picture": picture, "total": board.total, **values}
