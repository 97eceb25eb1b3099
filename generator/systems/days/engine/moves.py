"""What a player can see, and what they may do about it."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from generator.systems.days.engine.board import Board
from generator.systems.days.engine.rules import DAYS_IN, Rule


class Move(NamedTuple):
    # A card whose day is rolled takes two moves: `play` rolls, then `place` picks the board.
    do: Literal["draw", "pass", "play", "place", "shift"]
    card: Rule | None = None
    seat: int = 0
    day: int = 0
    # Which character of that day is the target, and which of the player's own swaps or duels.
    aloft: bool = False
    own_aloft: bool = False


DRAW = Move("draw")
PASS = Move("pass")


class Rolled(NamedTuple):
    """A card whose die has been rolled, and which must now be placed."""

    card: Rule
    day: int


class PlayerView(NamedTuple):
    """All that one player knows. Bots are given nothing else."""

    seat: int
    boards: Sequence[Board]
    hand: Sequence[Rule]
    cards_left: int
    rolled: Rolled | None


def legal_moves(view: PlayerView) -> list[Move]:
    """List every choice for the turn's one action. There is always at least one."""
    if view.rolled:
        return placings(view.rolled, view.seat, view.boards)
    moves = [move for card in dict.fromkeys(view.hand) for move in plays_of(card, view.seat, view.boards)]
    if view.cards_left:
        moves.append(DRAW)
    return moves or [PASS]


def seats_for(card: Rule, seat: int, players: int) -> Sequence[int]:
    if not card.on_rivals:
        return (seat,)
    return range(players) if card.on_own else (*range(seat), *range(seat + 1, players))


def placings(rolled: Rolled, seat: int, boards: Sequence[Board]) -> list[Move]:
    card, day = rolled
    return [
        Move("place", card, other, day)
        for other in seats_for(card, seat, len(boards))
        if boards[other].days_for(card) >> day & 1
    ]


def plays_of(card: Rule, seat: int, boards: Sequence[Board]) -> Iterator[Move]:
    if card.rolled:
        yield Move("play", card, seat)
        return
    own = boards[seat]
    whole_day = card.effect in ("character", "nest", "clear") or card.stays_with_day
    for other in seats_for(card, seat, len(boards)):
        days = boards[other].days_for(card)
        for day in DAYS_IN[days & own.room if card.effect == "steal" else days]:
            if whole_day:
                yield Move("play", card, other, day)
                continue
            for aloft in boards[other].days[day].places():
                for own_aloft in own.days[day].places() if card.effect in ("duel", "swap") else (False,):
                    yield Move("play", card, other, day, aloft, own_aloft)
