"""Counts over many games. They only ever add, so the order of the games does not matter."""

from collections import Counter
from dataclasses import dataclass, field, fields

from generator.systems.days.engine.moves import Move, PlayerView, plays_of
from generator.systems.days.engine.rules import Rule
from generator.systems.days.engine.state import GameState

# A win is counted in shares, so that a tie among up to ten divides it exactly and sums stay integers.
WIN = 2520


@dataclass
class Tally:
    # "full week", "passes" and "tie".
    endings: Counter[str] = field(default_factory=Counter)
    wins_by_seat: Counter[int] = field(default_factory=Counter)
    # Games won by the player who filled the last day, and games that were ended so and not tied.
    finishers: Counter[bool] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    scores: Counter[int] = field(default_factory=Counter)
    winning_scores: Counter[int] = field(default_factory=Counter)
    margins: Counter[int] = field(default_factory=Counter)
    played: Counter[str] = field(default_factory=Counter)
    stranded: Counter[str] = field(default_factory=Counter)
    # Opening hands that held a card, and the shares of a win that those hands went on to take.
    opening_hands: Counter[str] = field(default_factory=Counter)
    opening_wins: Counter[str] = field(default_factory=Counter)
    # Games that ended with one board scoring more copies of a card than any other, and that board's wins.
    scoring_boards: Counter[str] = field(default_factory=Counter)
    scoring_wins: Counter[str] = field(default_factory=Counter)
    # Above zero for a card that was seen with a legal play.
    playable: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        for counter in fields(self):
            getattr(self, counter.name).update(getattr(other, counter.name))

    def count_move(self, view: PlayerView, move: Move) -> None:
        if move.card and move.do == "play":
            self.played[move.card.id] += 1
        playable = self.playable
        for card in view.hand:
            if card.id not in playable and any(plays_of(card, view.seat, view.boards)):
                playable[card.id] = 1

    def count_game(self, state: GameState, opening_hands: list[set[Rule]]) -> None:
        leaders = state.leaders()
        totals = sorted((board.total for board in state.boards), reverse=True)
        self.endings["full week" if state.full_week else "passes"] += 1
        if len(leaders) > 1:
            self.endings["tie"] += 1
        else:
            self.wins_by_seat[leaders[0]] += 1
            if state.full_week:
                self.finishers[leaders[0] == (state.seat - 1) % len(state.boards)] += 1
        self.turns[state.turns] += 1
        self.scores.update(totals)
        self.winning_scores[totals[0]] += 1
        self.margins[totals[0] - totals[1]] += 1
        scoring = [Counter(c for day in board.days for c in day.scoring_cards()) for board in state.boards]
        for seat, hand in enumerate(opening_hands):
            share = WIN // len(leaders) if seat in leaders else 0
            for card in hand:
                self.opening_hands[card.id] += 1
                self.opening_wins[card.id] += share
            others = scoring[:seat] + scoring[seat + 1 :]
            for card, copies in scoring[seat].items():
                if all(copies > other.get(card, 0) for other in others):
                    self.scoring_boards[card.id] += 1
                    self.scoring_wins[card.id] += share
            self.stranded.update(card.id for card in state.hands[seat])
