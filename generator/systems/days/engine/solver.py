"""Finds every way to finish a challenge, by exhaustive search with each position visited once."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import chain, combinations

from generator.systems.days import limits
from generator.systems.days.engine.challenge import actions, score, shifts
from generator.systems.days.engine.moves import Move
from generator.systems.days.engine.state import GameState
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
        """Choose star scores: three for the best, each star less about a quarter of the way to the worst."""
        gap = max(1, round((self.best - self.scores[-1]) / 4))
        two = next((found for found in self.scores if found <= self.best - gap), self.best - 1)
        one = next((found for found in self.scores if found <= two - gap), two - 1)
        return one, two, self.best


def solve(state: GameState, turns: int) -> Solved | None:
    """Search a challenge. None if no week can be filled within `turns`."""
    search = _Search(turns)
    endings = search.endings(state)
    if not endings:
        return None
    scores = tuple(sorted(endings, reverse=True))
    return Solved(scores, search.way_to(scores[0], state), search.greedy(state), len(search.known))


class _Search:
    def __init__(self, turns: int) -> None:
        self.turns = turns
        self.moves_tried = 0
        self.known: dict[Hashable, Endings] = {}
        self.known_greedy: dict[Hashable, int] = {}

    def endings(self, state: GameState) -> Endings:
        if state.full_week:
            return {score(state): 0}
        # No turn fills more than one day.
        if len(WEEK) - max(board.filled.bit_count() for board in state.boards) > self.turns - state.turns:
            return {}
        key = _position(state)
        if key not in self.known:
            found: Endings = {}
            for moves, after in self._turns_from(state):
                for ending, length in self.endings(after).items():
                    if ending not in found or length + len(moves) < found[ending]:
                        found[ending] = length + len(moves)
            self.known[key] = found
        return self.known[key]

    def way_to(self, target: int, state: GameState) -> tuple[Move, ...]:
        if state.full_week:
            return ()
        ways = [turn for turn in self._turns_from(state) if target in self.endings(turn[1])]
        moves, after = min(ways, key=lambda turn: len(turn[0]) + self.endings(turn[1])[target])
        return moves + self.way_to(target, after)

    def greedy(self, state: GameState) -> int:
        """Score greedy play. It is spared dead ends and wins every toss-up, so real greed does no better."""
        if state.full_week:
            return score(state)
        key = _position(state)
        if key not in self.known_greedy:
            choices = [after for _, after in self._turns_from(state) if self.endings(after)]
            most = max(map(score, choices))
            self.known_greedy[key] = max(self.greedy(after) for after in choices if score(after) == most)
        return self.known_greedy[key]

    def _turns_from(self, state: GameState) -> Iterator[Turn]:
        """Yield each possible turn. A shift after an action equals one before the next, so is not tried."""
        free = shifts(state)
        for shifted in chain.from_iterable(combinations(free, size) for size in range(len(free) + 1)):
            ready = self._after(state, *shifted) if shifted else state
            for move in actions(ready):
                after = self._after(ready, move)
                after.turns += 1
                if after.rolled:
                    for place in actions(after):
                        yield (*shifted, move, place), self._after(after, place)
                else:
                    yield (*shifted, move), after

    def _after(self, state: GameState, *moves: Move) -> GameState:
        self.moves_tried += 1
        if self.moves_tried > limits.SOLVER_MOVES:
            raise TooLarge
        state = state.copy()
        for move in moves:
            state.apply(move)
        return state


def _position(state: GameState) -> Hashable:
    days = [day for board in state.boards for day in board.days]
    return (*days, *sorted(map(id, state.hands[0])), len(state.pile), len(state.dice), state.turns)
