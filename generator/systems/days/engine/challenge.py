"""Sets up a solo challenge, scores it and replays a stored solution."""

from collections import deque
from collections.abc import Iterator, Sequence

from generator.systems.days.engine.board import Board
from generator.systems.days.engine.day import Day
from generator.systems.days.engine.moves import Move, legal_moves
from generator.systems.days.engine.rules import Rule, Rules
from generator.systems.days.engine.state import GameState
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
            if reason := _why_misplaced(card, day, number):
                raise Misplaced(f"{card.name} {reason}.", key, day_key, index)
            if card.effect == "character":
                day, latest = day.with_character(card), card
            elif card.effect == "nest":
                day = day.with_nest(card)
            else:
                day = day.with_bonus(card, bool(day.aloft and day.aloft.card is latest))
        board.put(number, day)
    return board


def _why_misplaced(card: Rule, day: Day, number: int) -> str:
    """Say why a card cannot lie there. Neighbours and covered cards may have gone, so they are not tested."""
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


def score(state: GameState) -> int:
    own, *rivals = state.boards
    return own.total - sum(board.total for board in rivals)


def actions(state: GameState) -> list[Move]:
    """List the legal moves, but no pass, and no card that needs more rolls than the challenge has left."""
    moves = (move for move in legal_moves(state.view()) if move.do != "pass")
    return [m for m in moves if m.do != "play" or not m.card or m.card.dice_rolled <= len(state.dice)]


def shifts(state: GameState) -> list[Move]:
    return [] if state.rolled else [Move("shift", day=day) for day in state.boards[0].shiftable_days()]


def as_step(move: Move) -> Step:
    assert move.do != "pass"
    has_no_day = move.do == "draw" or (move.do == "play" and bool(move.card and move.card.rolled))
    return Step.model_construct(
        do=move.do,
        card=move.card.id if move.card else "",
        day=None if has_no_day else move.day,
        board="rival" if move.seat else "own",
        aloft=move.aloft,
        own_aloft=move.own_aloft,
    )


def replay(state: GameState, steps: Sequence[Step], turns: int) -> Iterator[Move]:
    """Play `steps` on `state`, giving each move just before it is made."""
    for step in steps:
        if state.full_week:
            raise FailedReplay(f"the week is now full after turn {state.turns}, before the solution ends")
        move = next((m for m in actions(state) + shifts(state) if as_step(m) == step), None)
        if not move:
            turn = state.turns + (step.do != "place")
            words = filter(None, [step.do, step.card, "" if step.day is None else f"on {WEEKDAYS[step.day]}"])
            raise FailedReplay(f"turn {turn} is no longer legal ({' '.join(words)})")
        yield move
        state.apply(move)
        state.turns += move.do in ("draw", "play")
    if state.turns > turns:
        raise FailedReplay(f"it takes {state.turns} turns, and the limit is {turns}")
    if not state.full_week:
        raise FailedReplay("it no longer fills a week")


def replayed_score(rules: Rules, challenge: Challenge, steps: Sequence[Step]) -> int:
    state = set_up(rules, challenge)
    deque(replay(state, steps, challenge.turns), maxlen=0)
    return score(state)
