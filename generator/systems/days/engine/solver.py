"""Every way to finish a challenge, by exhaustive search with each position visited once."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import chain, combinations

from generator.systems.days import limits
from generator.systems.days.engine.challenge import actions, score, shifts
from generator.systems.days.engine.moves import Move
from generator.systems.days.engine.table import GameState
from generator.systems.days.model.week import WEEK

# Each score with which the challenge can be finished, and the fewest moves that reach it.
Endings = dict[int, int]
Turn = tuple[tuple[Move, ...], GameState]


class TooLarge(Exception):
    """The search passed limits.SOLVER_MOVES."""


@dataclass(frozen=True)
class Solved:
    # Highest first.
    scores: tuple[int, ...]
    # A shortest way to the highest.
    moves: tuple[Move, ...]
    # The most that can be had by always taking the largest gain in sight.
    greedy: int
    positions: int

    @property
    def best(self) -> int:
        return self.scores[0]

    def stars(self) -> tuple[int, int, int]:
        """Three stars for the best, and each star less about a quarter of the way to the worst."""
        gap = max(1, round((self.best - self.scores[-1]) / 4))
        two = next((found for found in self.scores if found <= self.best - gap), self.best - 1)
        one = next((found for found in self.scores if found <= two - gap), two - 1)
        return one, two, self.best


def solve(table: GameState, turns: int) -> Solved | None:
    """None if no week can be filled within `turns`."""
    search = _Search(turns)
    endings = search.endings(table)
    if not endings:
        return None
    scores = tuple(sorted(endings, reverse=True))
    return Solved(scores, search.way_to(scores[0], table), search.greedy(table), len(search.known))


class _Search:
    def __init__(self, turns: int) -> None:
        self.turns = turns
        self.moves_tried = 0
        self.known: dict[Hashable, Endings] = {}
        self.known_greedy: dict[Hashable, int] = {}

    def endings(self, table: GameState) -> Endings:
        if table.full_week:
            return {score(table): 0}
        # No turn fills more than one day.
        if len(WEEK) - max(board.filled.bit_count() for board in table.boards) > self.turns - table.turns:
            return {}
        key = _position(table)
        if key not in self.known:
            found: Endings = {}
            for moves, after in self._turns_from(table):
                for ending, length in self.endings(after).items():
                    if ending not in found or length + len(moves) < found[ending]:
                        found[ending] = length + len(moves)
            self.known[key] = found
        return self.known[key]

    def way_to(self, target: int, table: GameState) -> tuple[Move, ...]:
        if table.full_week:
            return ()
        ways = [turn for turn in self._turns_from(table) if target in self.endings(turn[1])]
        moves, after = min(ways, key=lambda turn: len(turn[0]) + self.endings(turn[1])[target])
        return moves + self.way_to(target, after)

    def greedy(self, table: GameState) -> int:
        """This greedy player is spared dead ends and wins every toss-up, so real greed does no better."""
        if table.full_week:
            return score(table)
        key = _position(table)
        if key not in self.known_greedy:
            choices = [after for _, after in self._turns_from(table) if self.endings(after)]
            most = max(map(score, choices))
            self.known_greedy[key] = max(self.greedy(after) for after in choices if score(after) == most)
        return self.known_greedy[key]

    def _turns_from(self, table: GameState) -> Iterator[Turn]:
        """Shifting after an action is the same as shifting before the next, so only the latter is tried."""
        free = shifts(table)
        for shifted in chain.from_iterable(combinations(free, size) for size in range(len(free) + 1)):
            ready = self._after(table, *shifted) if shifted else table
            for move in actions(ready):
                after = self._after(ready, move)
                after.turns += 1
                if after.rolled:
                    yield from (
                        ((*shifted, move, place), self._after(after, place)) for place in actions(after)
                    )
                else:
                    yield (*shifted, move), after

    def _after(self, table: GameState, *moves: Move) -> GameState:
        self.moves_tried += 1
        if self.moves_tried > limits.SOLVER_MOVES:
            raise TooLarge
        table = table.copy()
        for move in moves:
            table.apply(move)
        return table


def _position(table: GameState) -> Hashable:
    days = [day for board in table.boards for day in board.days]
    return (*days, *sorted(map(id, table.hands[0])), len(table.pile), len(table.dice), table.turns)
