"""A card's `play` section: where it goes and what it does. Both the print and the engine read it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from generator.model.card import Card
from generator.model.record import Record
from generator.systems.days.model.week import WEEK, Weekdays

Effect = Literal["character", "bonus", "nest", "blast", "remove", "clear", "duel", "swap", "steal"]
WhoseBoard = Literal["own", "any", "rival"]
Outcome = Literal["miss", "remove", "clear"]
# The parts of a printed rule that can be marked as house rulings.
RulePart = Literal["board", "days", "roll", "alone", "free"]

DIE_FACES = 6
DieFace = Annotated[int, Field(ge=1, le=DIE_FACES)]
# In `covers` and `next_to`, in place of card ids.
ANYONE = "any"
NOBODY = "nobody"

# These act and are discarded; the other effects stay on a board.
ACTIONS: tuple[Effect, ...] = ("blast", "remove", "clear", "duel", "swap", "steal")
# These set your board against another, so your own cannot be the target.
AGAINST_A_RIVAL: tuple[Effect, ...] = ("duel", "swap", "steal")


def _split_commas(typed: object) -> object:
    return [part.strip() for part in typed.split(",") if part.strip()] if isinstance(typed, str) else typed


Commas = BeforeValidator(_split_commas, json_schema_input_type=str | list[str])
CardIds = Annotated[tuple[str, ...], Commas]


class Play(Record):
    effect: Effect = "character"
    days: Weekdays = Field(WEEK, description="The days on which it may be played.")
    board: WhoseBoard | None = Field(
        None, description="Whose board. If left out: your own; a rival's for actions."
    )
    covers: CardIds = Field((), description="Must go on top of a character: any, or these card ids.")
    next_to: CardIds = Field((), description="Who must be on a neighbouring day: any, nobody, or card ids.")
    sticks_to: Literal["character", "day"] = Field("character", description="What a bonus stays with.")
    tucked: bool = Field(False, description="A day's bonus that lies under the character on the board.")
    rolled: bool = Field(False, description="A die picks the day of this bonus: 1 is Monday.")
    die: Annotated[tuple[Outcome, ...], Commas] = Field((), description="What a blast does on 1 to 6.")
    first_misses: Annotated[tuple[DieFace, ...], Commas] = Field(
        (), description="Rolls of a blast that miss for the player who went first."
    )
    lifts: Literal["always", "when-played"] = Field(
        "always", description="When an empty nest takes a character off a stack, so that the top two score."
    )
    starting: bool = Field(False, description="Each player is given one before the deal.")
    house: Annotated[tuple[RulePart, ...], Commas] = Field(
        (), description="The parts of the printed rule to mark as house rulings."
    )

    @property
    def reach(self) -> WhoseBoard:
        return self.board or ("rival" if self.effect in ACTIONS else "own")


@dataclass(frozen=True, slots=True)
class PlayCard:
    card: Card
    # A character's score, or the size of a bonus.
    score: int
    play: Play
