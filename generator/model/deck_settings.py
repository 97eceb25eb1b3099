"""What game.yaml says of a deck or a table."""

import math
import re
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import Field

from generator.geometry import CARD_SIZES, MM, PAPERS, Size, parse_length, parse_size
from generator.model.kinds import DECK_KINDS, DeckKindName, OutputKind
from generator.model.printing import Backs, checked_by
from generator.model.record import Printed, Record
from generator.model.shapes import ShapeName, TokenShape, outline_proportions, parse_outline
from generator.model.sheets_link import parse_link
from generator.model.wording import Reminders

Markup = Literal["html", "none"]
MARKUPS: tuple[Markup, ...] = get_args(Markup)
SIZES = CARD_SIZES | PAPERS | {"a5": Size(148 * MM, 210 * MM), "a6": Size(105 * MM, 148 * MM)}


class Panels(NamedTuple):
    """How many equal parts a board folds into."""

    across: int = 1
    down: int = 1


def parse_panels(text: str) -> Panels:
    if not (match := re.fullmatch(r"\s*([1-6])\s*[xX×]\s*([1-6])\s*", text)):
        raise ValueError(f"'{text[:80]}' is no way to fold. Give the panels across and down, as in 2 x 2.")
    return Panels(int(match[1]), int(match[2]))


def parse_copies(text: str) -> int | None:
    """Read a number of copies, or None for one to each player."""
    if re.fullmatch(r"\s*per[-_ ]player\s*", text.lower()):
        return None
    if not (re.fullmatch(r"\s*[0-9]{1,4}\s*", text) and int(text) <= 1000):
        raise ValueError(f"'{text[:80]}' is not a number of copies. Write 0 to 1000, or per-player.")
    return int(text)


def parse_corners(text: str) -> float:
    if (radius := parse_length(text)) < 0:
        raise ValueError(f"'{text[:80]}' is no radius. Write one as in 3mm, or 0 for square corners.")
    return radius


def _check_file_name(text: str) -> None:
    if not re.fullmatch(r"\w([\w -]{0,58}\w)?(\.pdf)?", text):
        raise ValueError(f"'{text[:80]}' cannot name a file. Use up to 60 letters, digits, spaces, - and _.")


PieceSize = Annotated[str, checked_by(parse_size, SIZES), Field(examples=[*CARD_SIZES, "63 x 88 mm"])]


class TableSettings(Record):
    """Where the rows of a table are, and how they are read. A deck has these keys too."""

    source_file: str | None = Field(None, alias="source", description="Its file, if not <id>.yaml.")
    link: Annotated[str, checked_by(parse_link)] | None = Field(
        None, description="The Google Sheets link from which `pressgang pull` renews its file."
    )
    sheet: str | tuple[str, ...] | None = Field(
        None, description="The sheet or sheets of a workbook to read."
    )
    columns: dict[str, str | tuple[str, ...]] = Field(
        default_factory=dict,
        description="Fields, each with the heading of its column, or '' for none. "
        "pg_more_text lists further columns of rules text.",
    )
    markup: Markup | None = Field(None, description="html sets <b>, <i>, <u>, <br> and \\n as formatting.")

    @property
    def sheets(self) -> tuple[str, ...]:
        return (self.sheet,) if self.sheet and isinstance(self.sheet, str) else tuple(self.sheet or ())


class DeckSettings(TableSettings):
    kind: DeckKindName | None = Field(None, description="What it holds: cards, or tokens if it has a shape.")
    icons: Literal["auto", "none"] | dict[str, str] | None = Field(
        None, description="auto gives each card with no picture a fitting icon. Or list `card: icon`."
    )
    size: PieceSize | None = Field(None, description="Each kind has a usual one: poker for cards.")
    landscape: bool = False
    shape: ShapeName | None = Field(None, description="Of tokens or tiles. With no `kind`, they are tokens.")
    outline: Annotated[str, checked_by(parse_outline)] | None = Field(
        None, description="An SVG path, along which its tiles are cut."
    )
    corners: Annotated[str, checked_by(parse_corners)] | None = Field(
        None, description="The radius that its corners are cut to: 3.2mm for cards, and 0 for the rest."
    )
    folds: Annotated[str, checked_by(parse_panels)] | None = Field(
        None, description="The panels that a board folds into, across and down: 2 x 2."
    )
    seams: Literal["folds", "anywhere"] = Field(
        "folds", description="Where the sheets of a folding board meet. anywhere may take fewer."
    )
    form: Literal["stickers", "net"] | None = Field(
        None, description="A die is printed as stickers for its faces, or as a net to fold."
    )
    color_by: str | None = Field(
        None, description="The field whose values each get a colour and a mark, or none. Guessed if left out."
    )
    layout: str | None = None
    back_layout: str | None = Field(None, description="The layout of its backs, or none for no backs.")
    overflow: Literal["back", "card"] | None = Field(
        None, description="Lets long text continue on the card's back, or on further cards."
    )
    continued: Printed | None = Field(None, description="The word that marks a continued text.")
    reminders: Reminders = Field("inline", description="Where its cards print the reminders of keywords.")
    expect: int | None = Field(None, ge=0, description="How many cards it must have, copies included.")
    one_copy: bool = Field(False, description="Print it once, however many boxes --players asks for.")
    copies: Annotated[str, checked_by(parse_copies)] | None = Field(
        None, description="How many times over it is printed: a number, or per-player."
    )
    backs: Backs | None = Field(None, description="none for no backs, or how its own file prints them.")
    file: Annotated[str, checked_by(_check_file_name)] | None = Field(
        None, description="The name of a PDF of its own."
    )
    stock: Printed | None = Field(None, max_length=120, description="What to print it on, in your own words.")
    export: bool = Field(True, description="Whether `export` includes it.")

    @property
    def kind_name(self) -> DeckKindName:
        return self.kind or ("token" if self.shape else "card")

    @property
    def output(self) -> OutputKind:
        return DECK_KINDS[self.kind_name].output

    @property
    def cut_shape(self) -> TokenShape | None:
        """The line along which its pieces are cut, if it is no card's."""
        return parse_outline(self.outline) if self.outline else self.shape or DECK_KINDS[self.kind_name].shape

    @property
    def corner_radius(self) -> float | None:
        return None if self.corners is None else parse_corners(self.corners)

    @property
    def panels(self) -> Panels:
        return parse_panels(self.folds) if self.folds else Panels()

    @property
    def trim(self) -> Size:
        size = parse_size(self.size or DECK_KINDS[self.kind_name].size, SIZES)
        if self.kind == "tile" and size.width == size.height:
            size = _tight(size.width, self.cut_shape)
        return Size(max(size), min(size)) if self.landscape else size


def _tight(length: float, shape: TokenShape | None) -> Size:
    """Give the box round a tile that is this long the longer way."""
    if isinstance(shape, tuple):
        return Size(*(length * share for share in outline_proportions(shape)))
    narrow = length * math.sqrt(3) / 2
    return Size(narrow if shape == "hex" else length, narrow if shape == "hex-flat" else length)
