"""A thing to print, and what to blame for a fault in it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from generator.diagnostics import NOWHERE, Source, Span
from generator.faces.face import Face, Origin
from generator.faces.token_shape import CARD_CORNER, piece_outline
from generator.geometry import MM, Matrix
from generator.geometry.outlines import Outline, polyline, transformed
from generator.model.card import Card, Deck
from generator.model.kinds import SHEETS, OutputKind
from generator.model.shapes import TokenShape

_SMALLEST_PAGE = 100 * MM


class Subject(NamedTuple):
    """What a face shows: its name in messages, its id for silencing, and where it was written."""

    name: str
    item: str = ""
    source: Source = NOWHERE
    # Where each of its texts was written, for a subject whose layout does not read them as fields.
    texts: Mapping[str, Span] | None = None
    # What is typed in each of the fields that make up its `text`, if there may be several.
    paragraphs: Mapping[str, str] | None = None

    def showing(self, printed: str) -> "Subject":
        """The same subject, placed at the longest of its `texts` that is part of `printed`."""
        texts, shown = self.texts or {}, _letters(printed)
        words = max((words for words in texts if _letters(words) in shown), key=len, default="")
        return self._replace(source=Source(texts[words])) if words else self

    def place_of(self, origin: Origin, words: str = "") -> tuple[str, Span]:
        """Find the field that filled a mark, and its place; failing that, no field and the nearest place.

        Of several paragraphs, the place is that of the first with these `words`.
        """
        for field in origin.fields:
            name = field
            if field == "text" and (typed := self.paragraphs):
                name = max(typed, key=lambda one: words in typed[one])
            if written := self.source.child(name):
                return field, written.span
        if origin.setting:
            return "", origin.setting
        in_layout = (origin.is_in_own_layout and not origin.fields) or not self.source.span.file
        return "", origin.span if in_layout else self.source.span


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


class CutLines(NamedTuple):
    """Where a piece is cut out, and where it is creased."""

    cut: Outline
    folds: Outline = ()


class Unfolded(NamedTuple):
    """A piece that is cut out flat and then folded: its lines, and its front without them drawn on."""

    lines: CutLines
    art: Face


@dataclass(slots=True, eq=False)
class Component:
    # "<deck>/<card id>", "box/1" and so on: distinct within a game.
    item: str
    name: str
    kind: OutputKind
    count: int
    front: Face
    back: Face | None = None
    source: Source = NOWHERE
    # None for a card; a token's outline lies within the face's size.
    shape: TokenShape | None = None
    # Set where the component is a card or token of a deck.
    deck: Deck | None = None
    card: Card | None = None
    # The fields of the deck that neither of this card's layouts reads; `name` only if its front is blank.
    unread_fields: tuple[str, ...] = ()
    # False where text belongs at the very edge, as on a ruler.
    has_safe_zone: bool = True
    # Of a piece that is printed in parts, the places of those that a reprint needs.
    wanted_parts: frozenset[int] | None = None
    unfolded: Unfolded | None = None

    @property
    def faces(self) -> tuple[Face, ...]:
        return (self.front,) if self.back is None else (self.front, self.back)

    @property
    def file(self) -> str:
        """The PDF that holds its sheets."""
        return self.deck.file if self.deck else self.kind.file

    @property
    def stock(self) -> str:
        return (self.deck and self.deck.settings.stock) or self.kind.stock

    @property
    def noun(self) -> str:
        return self.kind.noun or ("token" if self.shape else "card")

    @property
    def cut_line(self) -> TokenShape | None:
        """The shape that is drawn round it on a sheet. Square tiles are cut by crop marks, as cards are."""
        return None if self.kind.shares_cuts and self.shape == "square" else self.shape

    @property
    def own_corners(self) -> float | None:
        """The radius of its corners, if its deck gives one."""
        return self.deck.settings.corner_radius if self.deck else None

    @property
    def corner_radius(self) -> float:
        """The radius that its corners are cut to, if it is a rectangle."""
        return CARD_CORNER * (self.noun == "card") if self.own_corners is None else self.own_corners

    @property
    def lines(self) -> CutLines:
        """Its one outline, on its front. Die lines, cut files and the corners of pictures all follow it."""
        if self.unfolded:
            return self.unfolded.lines
        (width, height), (across, down) = self.front.size, self.deck.settings.panels if self.deck else (1, 1)
        folds = [[(width * step / across, y) for y in (0, height)] for step in range(1, across)]
        folds += [[(x, height * step / down) for x in (0, width)] for step in range(1, down)]
        cut = piece_outline(self.shape, self.front.box, self.corner_radius)
        return CutLines(cut, tuple(step for fold in folds for step in polyline(fold)))

    def cut_on(self, is_back: bool) -> Outline:
        """Give its outline on one side. From behind, a lopsided tile is its front's reflection."""
        if is_back and self.back and isinstance(self.shape, tuple):
            return transformed(self.lines.cut, Matrix(-1, e=self.back.size.width))
        return self.lines.cut

    @property
    def reaches_paper_edge(self) -> bool:
        """Whether it may lie against the edge of the paper, and so needs the printer's margin."""
        return self.kind is SHEETS and min(self.front.size) > _SMALLEST_PAGE

    @property
    def subject(self) -> Subject:
        return Subject(self.name, self.item, self.source)
