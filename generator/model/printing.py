"""The parts of game.yaml that say how things are printed."""

from collections.abc import Callable
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, Field

from generator.geometry import CARD_SIZES, MM, PAPERS, parse_length, parse_size
from generator.model.record import Length, Record

Backs = Literal["long-edge", "short-edge", "fold", "none"]
Ink = Literal["full", "low"]
Bleed = Literal["shared", "full", "butted"]
Language = Annotated[str, Field(pattern=r"^[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*$")]
Quality = Literal["full", "high", "small"]
TokenShape = Literal["round", "square", "hex"]


class Compression(NamedTuple):
    """How art is stored in a PDF."""

    dpi: float
    # Art is left alone until it has this many times the pixels that it needs, each way.
    tolerated: float
    # The JPEG quality for pictures that shrink well that way. None changes no lossless picture into one.
    jpeg: int | None


COMPRESSIONS: dict[Quality, Compression] = {
    "full": Compression(300, 1.5, None),
    "high": Compression(300, 1.1, 90),
    "small": Compression(150, 1.1, 75),
}


def parse_offset(text: str) -> tuple[float, float]:
    parts = text.split(",")
    if len(parts) != 2:
        raise ValueError(f"'{text}' is not an offset. Write X,Y in mm, as in 1.5,-0.5.")
    x, y = (parse_length(part) for part in parts)
    if max(abs(x), abs(y)) > 10 * MM:
        raise ValueError(f"An offset of '{text}' is over 10 mm. Measure again with `pressgang calibrate`.")
    return x, y


def _checked_by(parse: Callable[..., object], *arguments: object) -> AfterValidator:
    """Make a validator that refuses what `parse` refuses, and keeps the text as typed."""

    def check(text: str) -> str:
        parse(text, *arguments)
        return text

    return AfterValidator(check)


CardSize = Annotated[str, _checked_by(parse_size, CARD_SIZES), Field(examples=[*CARD_SIZES, "63 x 88 mm"])]
Paper = Annotated[str, _checked_by(parse_size, PAPERS), Field(examples=[*PAPERS, "200 x 280 mm"])]
Offset = Annotated[str, _checked_by(parse_offset)]


class PrintSettings(Record):
    """Lasting choices for `build`. The command line overrides them."""

    paper: Paper = "a4"
    backs: Backs = "long-edge"
    offset: Offset = Field("0,0", description="Moves the backs: X,Y in mm.")
    ink: Ink = "full"
    bleed: Bleed = Field("shared", description="shared: like cards touch. butted: all do. full: none do.")
    quality: Quality = Field("full", description="high and small compress the art, for a smaller PDF.")
    revision_mark: bool = Field(False, description="Print a tiny code on each front that changes with it.")


class BoxSettings(Record):
    """A tuck box, sized from the cards."""

    decks: tuple[str, ...] = Field((), description="The decks that it holds; all of them if left out.")
    also: tuple[str, ...] = Field((), description="Other kinds of output whose cards it holds, as in --only.")
    stock: Length = Field(0.32 * MM, description="The thickness of one card.")
    depth: Length | None = Field(None, description="The measured height of the stack, in place of stock.")
    sleeved: bool = False
    layout: str = "box"
    icon: str = ""
    text: str = Field("", description="Printed on the back of the box.")


class BookSettings(Record):
    """The cover and front matter of the booklet that rules.md becomes."""

    label: str = Field("Rules", description="What the booklet is, as its cover says.")
    facts: tuple[str, ...] = Field((), description="Short phrases for the cover, such as '15 minutes'.")
    cover_cards: tuple[str, ...] = Field((), max_length=7, description="Ids of cards to fan on the cover.")
    cover_art: str = Field("", description="An image that fills the cover, behind the title.")
    back_text: str = Field("", description="A few lines for the back cover.")
    tint: bool = Field(False, description="Fill the inside pages with the palette's paper colour.")
    contents: int = Field(2, ge=0, le=3, description="Levels of heading in the contents; 0 for none.")
    language: Language = Field("en", description="The booklet's language, if it is not the game's.")
    hyphenate: bool = Field(False, description="Divide words at the ends of lines, by the language's rules.")
    words: dict[str, str] = Field(default_factory=dict, description="Your own for 'Contents', 'page', etc.")
