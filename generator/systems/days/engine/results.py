"""What a simulation found, as shares with their 95% confidence intervals."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import sqrt
from typing import Literal

from generator.systems.days.engine.rules import Rule, Rules
from generator.systems.days.engine.tally import WIN, Tally

_Z = 1.96
# A card is dominant if, even at the low end of its interval, it turns this share of lost games into wins:
# when it is in the opening hand, or when it is scoring at the end, which any good card is on a winning board.
DOMINANT_IN_HAND = 0.4
DOMINANT_ON_BOARD = 0.65
# Copies that must have been held before a card's never being played says anything.
ENOUGH_SEEN = 30


@dataclass(frozen=True)
class Share:
    value: float
    low: float
    high: float

    @classmethod
    def of(cls, hits: float, trials: int) -> "Share":
        """Estimate a share with Wilson's interval, which stays accurate near 0 and 1."""
        if not trials:
            return cls(0, 0, 1)
        share, correction = hits / trials, _Z * _Z / trials
        centre = (share + correction / 2) / (1 + correction)
        margin = _Z * sqrt(share * (1 - share) / trials + correction / (4 * trials)) / (1 + correction)
        return cls(share, max(0, centre - margin), min(1, centre + margin))

    @property
    def ends(self) -> tuple[float, float]:
        return self.low, self.high


@dataclass(frozen=True)
class Spread:
    counts: Counter[int]

    @property
    def mean(self) -> float:
        return sum(value * count for value, count in self.counts.items()) / self.counts.total()

    @property
    def median(self) -> int:
        return self.percentile(50)

    def percentile(self, percent: int) -> int:
        values = sorted(self.counts)
        running = zip(values, accumulate(self.counts[value] for value in values), strict=True)
        return next(value for value, seen in running if seen * 100 >= percent * self.counts.total())


@dataclass(frozen=True)
class CardResult:
    id: str
    name: str
    # Copies, over all games: a copy that reaches a hand is either played or stranded there.
    played: int
    stranded: int
    playable: bool
    # The chance of winning with it in the opening hand, less a fair share. The deal is random, so this is
    # the card's doing and not its player's. None for a card that everyone starts with, or that nobody did.
    win_shift: Share | None
    # How often a board wins that ends with more copies of it scoring than any other. None if none did.
    wins_when_scoring: Share | None

    @property
    def held(self) -> int:
        return self.played + self.stranded


@dataclass(frozen=True)
class Flag:
    card: str
    kind: Literal["never-playable", "never-played", "dominant"]
    message: str


@dataclass(frozen=True)
class Results:
    rules: Rules
    bots: Sequence[str]
    seed: int
    tally: Tally

    @property
    def games(self) -> int:
        return self.tally.turns.total()

    @property
    def full_weeks(self) -> int:
        return self.tally.endings["full week"]

    @property
    def ties(self) -> int:
        return self.tally.endings["tie"]

    @property
    def wins_by_seat(self) -> list[int]:
        return [self.tally.wins_by_seat[seat] for seat in range(len(self.bots))]

    @property
    def win_shares(self) -> list[Share]:
        """Each seat's share of the games that were not tied."""
        return [Share.of(wins, self.games - self.ties) for wins in self.wins_by_seat]

    @property
    def finisher_share(self) -> Share:
        return Share.of(self.tally.finishers[True], self.tally.finishers.total())

    @property
    def spreads(self) -> dict[str, Spread]:
        names = ("turns", "scores", "winning_scores", "margins")
        return {name: Spread(getattr(self.tally, name)) for name in names}

    @property
    def cards(self) -> list[CardResult]:
        """The result of each card, those that help most first."""
        cards = [self._card(card) for card in self.rules.cards.values() if card.count]
        return sorted(cards, key=lambda card: -card.win_shift.value if card.win_shift else 1)

    @property
    def flags(self) -> list[Flag]:
        return [flag for card in self.cards for flag in self._flags(card)]

    def _card(self, card: Rule) -> CardResult:
        tally, key = self.tally, card.id
        shift = None
        if tally.opening_hands[key] and not card.starting:
            won, fair = Share.of(tally.opening_wins[key] / WIN, tally.opening_hands[key]), 1 / len(self.bots)
            shift = Share(won.value - fair, won.low - fair, won.high - fair)
        boards = tally.scoring_boards[key]
        scoring = Share.of(tally.scoring_wins[key] / WIN, boards) if boards else None
        played, stranded = tally.played[key], tally.stranded[key]
        return CardResult(key, card.name, played, stranded, key in tally.playable, shift, scoring)

    def _flags(self, card: CardResult) -> Iterator[Flag]:
        if card.held >= ENOUGH_SEEN and not card.playable:
            message = f"{card.name} was held {card.held:,} times and never had a legal play."
            yield Flag(card.id, "never-playable", message)
        elif card.held >= ENOUGH_SEEN and not card.played:
            message = f"{card.name} was held {card.held:,} times, and the bots never found it worth a turn."
            yield Flag(card.id, "never-played", message)
        # With unequal bots, whatever the better one plays would look dominant.
        if len(set(self.bots)) == 1 and (evidence := self._dominance(card)):
            yield Flag(card.id, "dominant", f"{card.name} is dominant: {evidence} of games.")

    def _dominance(self, card: CardResult) -> str:
        fair = 1 / len(self.bots)
        shift, scoring = card.win_shift, card.wins_when_scoring
        if shift and shift.low > DOMINANT_IN_HAND * (1 - fair):
            return f"a player who is dealt it wins {fair + shift.value:.0%}"
        # Low cards are on winning boards because whoever leads plays them to end the game.
        is_high = self.rules.cards[card.id].score > self.rules.typical_score
        if is_high and scoring and scoring.low > fair + DOMINANT_ON_BOARD * (1 - fair):
            return f"the board that ends with it scoring wins {scoring.value:.0%}"
        return ""
