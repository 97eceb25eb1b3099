"""Cards compiled for speed. A set of days is a bit mask, with Monday in the lowest bit."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from statistics import median

from generator.model.settings import boxes_for
from generator.systems.days.model.game import DaysGame
from generator.systems.days.model.play import ANYONE, DIE_FACES, NOBODY, Effect, Outcome, PlayCard
from generator.systems.days.model.week import WEEK

FULL_WEEK = (1 << len(WEEK)) - 1
DAYS_IN = [tuple(day for day in WEEK if mask >> day & 1) for mask in range(FULL_WEEK + 1)]
BESIDE = [(mask << 1 | mask >> 1) & FULL_WEEK for mask in range(FULL_WEEK + 1)]
_DICE_ROLLED: dict[Effect, int] = {"blast": 1, "duel": 2}


def mask_of(days: Iterable[int]) -> int:
    return sum(1 << day for day in days)


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Rule:
    """One kind of card. All its copies are this one object."""

    id: str
    name: str
    count: int
    effect: Effect
    score: int
    days: int
    on_own: bool
    on_rivals: bool
    covers: bool
    # Empty when any character will do.
    covers_only: frozenset[str]
    needs_neighbour: bool
    neighbours_only: frozenset[str]
    shuns_neighbours: bool
    stays_with_day: bool
    tucked: bool
    rolled: bool
    die: tuple[Outcome, ...]
    # In place of `die` for the player who went first. Empty if it is the same.
    first_die: tuple[Outcome, ...]
    dice_rolled: int
    starting: bool
    # A nest that takes from a stack only as it is played.
    lifts_once: bool

    def die_for(self, seat: int) -> tuple[Outcome, ...]:
        return self.first_die if self.first_die and seat == 0 else self.die

    def __repr__(self) -> str:
        return self.id


@dataclass(frozen=True, eq=False)
class Rules:
    cards: Mapping[str, Rule]
    hand: int
    players_per_box: int

    @cached_property
    def typical_score(self) -> float:
        """The median character's score, so that one extreme card does not make the rest look worthless."""
        characters = [card for card in self.cards.values() if card.effect == "character"]
        return max(median([abs(card.score) for card in characters for _ in range(card.count)] or [1]), 1)

    def boxes(self, players: int) -> int:
        return boxes_for(players, self.players_per_box)

    def starting_cards(self) -> list[Rule]:
        return [card for card in self.cards.values() if card.starting and card.count]

    def deck(self, players: int) -> list[Rule]:
        """List the cards to shuffle. Starting cards that no player is given stay out of the game."""
        boxes = self.boxes(players)
        return [card for card in self.cards.values() if not card.starting for _ in range(card.count * boxes)]


def compile_rules(days: DaysGame) -> Rules:
    cards = {card_id: compile_card(card) for card_id, card in days.cards.items()}
    return Rules(cards, days.settings.hand, days.players_per_box)


def compile_card(card: PlayCard) -> Rule:
    play = card.play
    first_die = tuple("miss" if roll in play.first_misses else face for roll, face in enumerate(play.die, 1))
    return Rule(
        id=card.card.id,
        name=card.card.name,
        count=card.card.count,
        effect=play.effect,
        score=card.score,
        days=mask_of(day for day in play.days if day < DIE_FACES or not play.rolled),
        on_own=play.reach != "rival",
        on_rivals=play.reach != "own",
        covers=bool(play.covers),
        covers_only=_named(play.covers),
        needs_neighbour=bool(play.next_to) and NOBODY not in play.next_to,
        neighbours_only=_named(play.next_to),
        shuns_neighbours=NOBODY in play.next_to,
        stays_with_day=play.sticks_to == "day",
        tucked=play.tucked,
        rolled=play.rolled,
        die=play.die,
        first_die=() if first_die == play.die else first_die,
        dice_rolled=1 if play.rolled else _DICE_ROLLED.get(play.effect, 0),
        starting=play.starting,
        lifts_once=play.lifts == "when-played",
    )


def _named(ids: tuple[str, ...]) -> frozenset[str]:
    return frozenset() if ANYONE in ids or NOBODY in ids else frozenset(ids)
