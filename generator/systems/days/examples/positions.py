"""Turns what rules.md says of an example into boards and a move, and refuses any that break the rules."""

from collections.abc import Mapping

from generator.diagnostics import Mistake, did_you_mean
from generator.systems.days.engine.board import Board
from generator.systems.days.engine.challenge import Misplaced, lay_out
from generator.systems.days.engine.moves import Move, legal_moves
from generator.systems.days.engine.rules import Rule, Rules
from generator.systems.days.engine.state import GameState
from generator.systems.days.model.play import DIE_FACES
from generator.systems.days.model.solo import Week
from generator.systems.days.model.week import WEEKDAYS, parse_days
from generator.systems.days.read.play import card_id

_MOST_CARDS = 100


def cards_of(rules: Rules, typed: object) -> list[Rule]:
    """Find one card, or a list of them, by id or name."""
    ids = [card_id(str(name), rules.cards) for name in _as_list(typed)]
    if len(ids) > _MOST_CARDS:
        message = f"An example can show {_MOST_CARDS} cards in one place, and this has {len(ids)}."
        raise Mistake("bad-value", message, "Leave some out.")
    for name in ids:
        if name not in rules.cards:
            hint = did_you_mean(name, rules.cards)
            raise Mistake("unknown-card", f"There is no card '{name}'.", hint, subject=name)
    return [rules.cards[name] for name in ids]


def board_of(rules: Rules, typed: object) -> Board:
    """Lay out a board from each day's cards. On the days that `shift` names, make the nest's free move."""
    if not isinstance(typed, Mapping):
        raise Mistake("wrong-type", "A board is days, each with its cards.", 'Write {"monday": ["a", "b"]}.')
    week = {}
    for day, names in typed.items():
        if day in Week.model_fields:
            week[day] = tuple(card.id for card in cards_of(rules, names))
        elif day != "shift":
            hint = did_you_mean(str(day), Week.model_fields)
            raise Mistake("bad-value", f"'{day}' is not a day.", hint, subject=str(day))
    try:
        board = lay_out(rules, Week.model_validate(week))
    except Misplaced as failure:
        raise Mistake("bad-value", f"In this example, {failure}", "Move or replace it.") from failure
    for number in parse_days(typed["shift"]) if "shift" in typed else ():
        if number not in board.shiftable_days():
            message = f"In this example, nobody on {WEEKDAYS[number]} can move up or down."
            raise Mistake("bad-value", message, "Remove it from `shift`.")
        board.put(number, board.days[number].shifted())
    return board


def dice_for(card: Rule, typed: object) -> list[int]:
    dice = [str(roll) for roll in _as_list(typed)]
    faces = [str(face) for face in range(1, DIE_FACES + 1)]
    if len(dice) != card.dice_rolled or not set(dice) <= set(faces):
        wanted = f"Write dice={[4, 2][: card.dice_rolled]}, with rolls from 1 to {DIE_FACES}."
        message = f"{card.name} rolls {('no dice', 'one die', 'two dice')[card.dice_rolled]}."
        raise Mistake("bad-value", message, wanted if card.dice_rolled else "Remove `dice`.")
    return list(map(int, dice))


def legal_move(state: GameState, card: Rule, seat: int, day: int, aloft: bool) -> Move:
    """Find the move that plays or places `card` there. A card whose day is rolled is first just played."""
    moves = [move for move in legal_moves(state.view()) if move.card]
    for move in moves:
        if (card.rolled and not state.rolled) or (move.seat, move.day, move.aloft) == (seat, day, aloft):
            return move
    place = f"{'aloft ' if aloft else ''}on {'the rival’s' if seat else 'your'} {WEEKDAYS[day]}"
    hint = "Change the day, the boards, `on` or `aloft`."
    raise Mistake("bad-value", f"In this example, {card.name} cannot be played {place}.", hint)


def _as_list(typed: object) -> list[object]:
    return list(typed) if isinstance(typed, list | tuple) else [typed]
