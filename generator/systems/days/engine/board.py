"""One player's week, with running totals and masks so that nothing is ever counted twice."""

from generator.systems.days.engine.day import EMPTY_DAY, Day
from generator.systems.days.engine.rules import BESIDE, DAYS_IN, FULL_WEEK, Rule
from generator.systems.days.model.week import WEEK


class Board:
    __slots__ = ("days", "filled", "nests", "room", "stacked", "total")

    def __init__(self) -> None:
        self.days = [EMPTY_DAY] * len(WEEK)
        self.total = 0
        # Days with a character anywhere; with one below any nest; with a nest; with a free place.
        self.filled = 0
        self.stacked = 0
        self.nests = 0
        self.room = FULL_WEEK

    def put(self, number: int, day: Day) -> None:
        self.total += day.value - self.days[number].value
        self.days[number] = day
        _, stack, aloft, nest, _ = day
        bit = 1 << number
        self.filled = self.filled | bit if stack or aloft else self.filled & ~bit
        self.stacked = self.stacked | bit if stack else self.stacked & ~bit
        self.nests = self.nests | bit if nest else self.nests & ~bit
        self.room = self.room & ~bit if stack and (aloft or not nest) else self.room | bit

    def copy(self) -> "Board":
        copy = Board.__new__(Board)
        copy.days = self.days.copy()
        copy.total, copy.filled, copy.stacked = self.total, self.filled, self.stacked
        copy.nests, copy.room = self.nests, self.room
        return copy

    def shiftable_days(self) -> tuple[int, ...]:
        """List the days on which the owner may move characters between nest and board, for free."""
        return tuple(day for day in DAYS_IN[self.nests & self.filled] if self.days[day].can_shift())

    def days_for(self, card: Rule) -> int:
        """Find the days of this board that `card` could be played on, whoever owns it."""
        if card.effect == "character":
            return self.days_for_character(card)
        if card.effect == "nest":
            return card.days & ~self.nests
        return card.days if card.tucked else card.days & self.filled

    def days_for_character(self, card: Rule) -> int:
        days = card.days & (self.stacked if card.covers else self.room)
        if card.covers_only:
            for day in DAYS_IN[days]:
                if self.days[day].stack[-1].card.id not in card.covers_only:
                    days ^= 1 << day
        if card.needs_neighbour:
            days &= BESIDE[self._days_with(card.neighbours_only) if card.neighbours_only else self.filled]
        elif card.shuns_neighbours:
            days &= ~BESIDE[self.filled]
        return days

    def _days_with(self, ids: frozenset[str]) -> int:
        return sum(
            1 << number
            for number, day in enumerate(self.days)
            if any(day.character(aloft).card.id in ids for aloft in day.places())
        )
