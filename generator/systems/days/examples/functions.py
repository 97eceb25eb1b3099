"""The worked examples that rules.md can write. Each is a picture and the engine's scores."""

from collections.abc import Callable
from typing import Any

from generator.books.html.resources import BookResources
from generator.diagnostics import Mistake, did_you_mean
from generator.faces.component import Subject
from generator.geometry import MM, Size
from generator.systems.days.engine.board import Board
from generator.systems.days.engine.rules import compile_rules
from generator.systems.days.engine.state import GameState
from generator.systems.days.examples.diagrams import board_diagram, table_diagram, turn_diagram
from generator.systems.days.examples.drawing import CardDrawer
from generator.systems.days.examples.positions import board_of, cards_of, dice_for, legal_move
from generator.systems.days.faces.tiles import week_tiles
from generator.systems.days.model.game import DaysGame
from generator.systems.days.model.play import AGAINST_A_RIVAL
from generator.systems.days.model.solo import Week
from generator.systems.days.model.week import WEEK, parse_day, parse_days

Example = dict[str, Any]
_TILES_WIDTH = 118 * MM
_TILES_HEIGHT = 25 * MM
_NOTE_HEIGHT = 3.2 * MM
_SEATS = ("own", "rival")


def example_functions(days: DaysGame, resources: BookResources) -> dict[str, Callable[..., Example]]:
    """Make plain functions, through which a template can reach nothing else."""
    context, rules, drawer = resources.context, compile_rules(days), CardDrawer(days, resources)

    def example(**week: object) -> Example:
        laid = board_of(rules, week)
        tiles = week_tiles(context, laid)
        size = Size(_TILES_WIDTH, _TILES_HEIGHT + _NOTE_HEIGHT * max(len(tile["notes"]) for tile in tiles))
        picture = context.composer.compose(
            "solo-example", size, {"board": tiles}, Subject("An example board")
        )
        return {"picture": picture, **_scores(laid)}

    def board(show: object = None, **week: object) -> Example:
        laid = board_of(rules, week)
        return {"picture": board_diagram(drawer, laid, parse_days(show) if show else WEEK), **_scores(laid)}

    def table(own: object = None, rival: object = None, hand: object = (), discards: object = ()) -> Example:
        boards = [board_of(rules, own or {}), board_of(rules, rival or {})]
        state = GameState(boards, [cards_of(rules, hand)], [], [], cards_of(rules, discards))
        if not rules.cards:
            raise Mistake("bad-value", "There are no play cards to draw.", "Add some to the deck.")
        return {"picture": table_diagram(drawer, state, next(iter(rules.cards.values()))), **_both(state)}

    def turn(
        card: object,
        day: object,
        own: object = None,
        rival: object = None,
        on: object = None,
        aloft: object = False,
        dice: object = (),
        show: object = None,
    ) -> Example:
        (played,), number = cards_of(rules, str(card)), parse_day(day)
        if on is not None and on not in _SEATS:
            raise Mistake("bad-value", f"'{on}' is not a board.", did_you_mean(str(on), _SEATS))
        seat = _SEATS.index(str(on)) if on else int(not played.on_own)
        boards = [board_of(rules, own or {}), board_of(rules, rival or {})]
        before = GameState(boards, [[played], []], [], dice_for(played, dice)[::-1])
        after = before.copy()
        after.apply(legal_move(after, played, seat, number, bool(aloft)))
        if after.rolled:
            after.apply(legal_move(after, played, seat, number, False))
        seats = (0, 1) if played.effect in AGAINST_A_RIVAL else (seat,)
        picture = turn_diagram(drawer, before, after, seats, parse_days(show) if show else (number,))
        return {"picture": picture, "before": _both(before), "after": _both(after)}

    return {"example": example, "board": board, "table": table, "turn": turn}


def _scores(board: Board) -> Example:
    values = {day: laid.value for day, laid in zip(Week.model_fields, board.days, strict=True)}
    return {"total": board.total, **values}


def _both(state: GameState) -> Example:
    return {seat: _scores(board) for seat, board in zip(_SEATS, state.boards, strict=True)}
