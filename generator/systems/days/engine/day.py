"""The cards on one day of one board. Days never change: each method gives a new one."""

from typing import NamedTuple

from generator.systems.days.engine.rules import Rule


class Character(NamedTuple):
    """A character with the bonuses that follow it."""

    value: int
    card: Rule
    bonuses: tuple[Rule, ...] = ()

    def cards(self) -> tuple[Rule, ...]:
        return (self.card, *self.bonuses)


class Day(NamedTuple):
    value: int = 0
    # Bottom first. Only the top one scores.
    stack: tuple[Character, ...] = ()
    aloft: Character | None = None
    nest: Rule | None = None
    # The bonuses that stay with the day.
    bonuses: tuple[Rule, ...] = ()

    def character(self, aloft: bool) -> Character:
        return self.aloft if aloft and self.aloft else self.stack[-1]

    def places(self) -> tuple[bool, ...]:
        """List where characters score: False for the top of the stack, True for the nest."""
        if self.aloft:
            return (False, True) if self.stack else (True,)
        return (False,) if self.stack else ()

    def cards(self) -> list[Rule]:
        characters = (*self.stack, self.aloft) if self.aloft else self.stack
        held = [card for character in characters for card in character.cards()]
        return [*held, *self.bonuses, *([self.nest] if self.nest else [])]

    def scoring_cards(self) -> list[Rule]:
        held = [card for aloft in self.places() for card in self.character(aloft).cards()]
        return held + [bonus for bonus in self.bonuses if self.stack or not bonus.tucked]

    def can_shift(self) -> bool:
        """Whether the owner may move a character up or down. That never uncovers another."""
        return bool(self.nest and (self.aloft or len(self.stack) == 1))

    def joined_by(self, character: Character) -> "Day":
        """Add a character in a free place: the day itself, or the second place that a nest gives it."""
        return _new_day((*self.stack, character), self.aloft, self.nest, self.bonuses, lift=True)

    def with_character(self, card: Rule) -> "Day":
        """Play a character here, on top of the one below if its card covers."""
        stack = (*self.stack, Character(card.score, card))
        return _new_day(stack, self.aloft, self.nest, self.bonuses, lift=not card.covers)

    def with_nest(self, nest: Rule) -> "Day":
        return _new_day(self.stack, self.aloft, nest, self.bonuses, lift=True)

    def with_bonus(self, bonus: Rule, aloft: bool = False) -> "Day":
        if bonus.stays_with_day:
            return _new_day(self.stack, self.aloft, self.nest, (*self.bonuses, bonus))
        value, card, bonuses = self.character(aloft)
        return self.replaced(aloft, Character(value + bonus.score, card, (*bonuses, bonus)))

    def replaced(self, aloft: bool, character: Character) -> "Day":
        if aloft:
            return _new_day(self.stack, character, self.nest, self.bonuses)
        return _new_day((*self.stack[:-1], character), self.aloft, self.nest, self.bonuses)

    def without(self, aloft: bool) -> "Day":
        if aloft:
            return _new_day(self.stack, None, self.nest, self.bonuses)
        return _new_day(self.stack[:-1], self.aloft, self.nest, self.bonuses)

    def shifted(self) -> "Day":
        """Swap the nest's character with the top of the stack, even if one of the two places is empty."""
        below = (*self.stack[:-1], self.aloft) if self.aloft else self.stack[:-1]
        return _new_day(below, self.stack[-1] if self.stack else None, self.nest, self.bonuses)


EMPTY_DAY = Day()


def _new_day(
    stack: tuple[Character, ...],
    aloft: Character | None,
    nest: Rule | None,
    bonuses: tuple[Rule, ...],
    lift: bool = False,
) -> Day:
    """Make a day and total it.

    An empty nest takes the higher of a stack's top two, so that both score. One that `lifts_once` does
    so only if told to `lift`.
    """
    if nest and not aloft and len(stack) > 1 and (lift or not nest.lifts_once):
        # The higher stays aloft until it is shifted.
        below, aloft = stack[-2:] if stack[-1].value >= stack[-2].value else (stack[-1], stack[-2])
        stack = (*stack[:-2], below)
    value = (stack[-1].value if stack else 0) + (aloft.value if aloft else 0)
    for bonus in bonuses:
        if stack or not bonus.tucked:
            value += bonus.score
    return Day(value, stack, aloft, nest, bonuses)
