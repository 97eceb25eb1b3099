"""A solo challenge as a table: setting it up, scoring it and replaying a stored solution."""

from collections import deque
from collections.abc import Iterator, Sequence

from generator.systems.days.engine.board import Board
from generator.systems.days.engine.day import Character, Day
from generator.systems.days.engine.moves import Move, legal_moves, shiftable_days
from generator.systems.days.engine.rules import Rule, Rules
from generator.systems.days.engine.table import GameState
from generator.systems.days.model.solo import Challenge, Step, Week
from generator.systems.days.model.week import WEEKDAYS


class Misplaced(Exception):
    """A starting board holds a card that could not be there."""

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.path = path


class FailedReplay(Exception):
    """A stored solution no longer works; the text says where it stops."""


def set_up(rules: Rules, challenge: Challenge) -> GameState:
    boards = [lay_out(rules, challenge.board, "board")]
    if challenge.rival:
        boards.append(lay_out(rules, challenge.rival, "rival"))
    hand = [rules.cards[card_id] for card_id in challenge.hand]
    pile = [rules.cards[card_id] for card_id in reversed(challenge.pile)]
    return GameState(boards, [hand], pile, list(reversed(challenge.dice)))


def lay_out(rules: Rules, week: Week, key: str = "") -> Board:
    board = Board()
    for number, (day_key, card_ids) in enumerate(week.by_day()):
        day, latest = board.days[number], None
        for index, card_id in enumerate(card_ids):
            card = rules.cards[card_id]
            if reason := _objection(card, day, number):
                raise Misplaced(f"{card.name} {reason}.", key, day_key, index)
            if card.effect == "character":
                day, latest = day.joined_by(Character(card.score, card)), card
            elif card.effect == "nest":
                day = day.with_nest(card)
            else:
                day = day.with_bonus(card, bool(day.aloft and day.aloft.card is latest))
        board.put(number, day)
    return board


def _objection(card: Rule, day: Day, number: int) -> str:
    """Neighbours and covered cards may have come and gone in play, so only what cannot change is held to."""
    if card.effect not in ("character", "bonus", "nest"):
        return "is discarded when played, so it cannot lie on a board"
    if not card.days >> number & 1:
        return f"cannot be played on {WEEKDAYS[number]}"
    if card.effect == "nest" and day.nest:
        return f"would be a second nest on {WEEKDAYS[number]}"
    if card.effect == "bonus" and not card.stays_with_day and not day.stack:
        return "follows a character, so it must be listed after one"
    if card.effect == "character" and not card.covers and day.stack and (day.aloft or not day.nest):
        return f"cannot cover another card, and {WEEKDAYS[number]} is taken"
    return ""


def score(table: GameState) -> int:
    own, *rivals = table.boards
    return own.total - sum(board.total for board in rivals)


def actions(table: GameState) -> list[Move]:
    """The legal moves, but no passing, and no card that needs more rolls than the challenge has left."""
    moves = legal_moves(table.view())
    rolls = len(table.dice)
    return [
        m for m in moves if m.do != "pass" and (m.do != "play" or not m.card or m.card.dice_rolled <= rolls)
    ]


def shifts(table: GameState) -> list[Move]:
    return [] if table.rolled else [Move("shift", day=day) for day in shiftable_days(table.boards[0])]


def as_step(move: Move) -> Step:
    assert move.do != "pass"
    aimless = move.do == "draw" or (move.do == "play" and bool(move.card and move.card.rolled))
    return Step.model_construct(
        do=move.do,
        card=move.card.id if move.card else "",
        day=None if aimless else move.day,
        board="rival" if move.seat else "own",
        aloft=move.aloft,
        own_aloft=move.own_aloft,
    )


def replay(table: GameState, steps: Sequence[Step], turns: int) -> Iterator[Move]:
    """Play `steps` on `table`, giving each move just before it is made."""
    for step in steps:
        if table.full_week:
            raise FailedReplay(f"the week is now full after turn {table.turns}, before the solution ends")
        move = next((m for m in actions(table) + shifts(table) if as_step(m) == step), None)
        if not move:
            raise FailedReplay(
                f"turn {table.turns + (step.do != 'place')} is no longer legal ({_told(step)})"
            )
        yield move
        table.apply(move)
        table.turns += move.do in ("draw", "play")
    if table.turns > turns:
        raise FailedReplay(f"it takes {table.turns} turns, and the limit is {turns}")
    if not table.full_week:
        raise FailedReplay("it no longer fills a week")


def replayed_score(rules: Rules, challenge: Challenge, steps: Sequence[Step]) -> int:
    table = set_up(rules, challenge)
    deque(replay(table, steps, challenge.turns), maxlen=0)
    return score(table)


def _told(step: Step) -> str:
    return " ".join(
        filter(None, [step.do, step.card, "" if step.day is None else f"on {WEEKDAYS[step.day]}"])
    )
