"""Cards and decks. A card's fields are the designer's own, so they stay as typed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from generator.diagnostics import NOWHERE, Source, Span
from generator.geometry import Size
from generator.model.deck_settings import DeckSettings
from generator.model.shapes import TokenShape

if TYPE_CHECKING:
    from generator.model.dice import Die

Typed = str | list["Typed"] | dict[str, "Typed"]

# Fields that steer Pressgang and are never printed as stats; so too names that start with `_` or `pg_`.
CONTROL_FIELDS = frozenset({"id", "count", "origin", "layout", "back_layout", "notes"})
# How a card's art is placed in its box.
FRAMING_FIELDS = frozenset({"pg_fit", "pg_focus", "pg_zoom", "pg_flip"})
# Fields for which the default layout has a place of their own.
STANDARD_FIELDS = frozenset(
    {"name", "text", "score", "cost", "type", "icon", "art", "flavor", "color", "back_text", "back_art"}
)
# In a deck's `columns`: the columns that join `text` as further paragraphs. No card has such a field.
MORE_TEXT = "pg_more_text"
# The first of these that a die's face has is its number. Failing those, its name may be one.
NUMBER_FIELDS = ("score", "number", "value")


class EditionCodes(NamedTuple):
    """The languages for which a deck is read: its own, and those whose columns are translations."""

    own: str = "en"
    others: tuple[str, ...] = ()
    # Whether a column like theirs, but for any other language, is a translation too.
    takes_neighbours: bool = False


NO_EDITIONS = EditionCodes()


def translation_field(code: str, name: str) -> str:
    """Name the field that holds a translated column, which is never printed as a stat."""
    return f"pg_{code.lower()}:{name}"


def is_translation_field(name: str) -> bool:
    return name.startswith("pg_") and ":" in name


def is_control_field(name: str) -> bool:
    return name in CONTROL_FIELDS or name.startswith(("_", "pg_"))


def is_prose_field(name: str) -> bool:
    """Whether a field may hold rules: it is no name, line of story, picture or setting."""
    return name in ("text", "back_text", "cost", "score") or not (
        name in STANDARD_FIELDS or is_control_field(name)
    )


def first_words(fields: Mapping[str, Typed]) -> str:
    printed = (str(value) for name, value in fields.items() if not is_control_field(name))
    words = " ".join(str(fields.get("text") or " ".join(printed))[:200].split())
    return words if len(words) <= 32 else f"{words[:29].rstrip()}..."


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    count: int
    # Everything but `id` and `count`. An empty field is left out.
    fields: Mapping[str, Typed]
    source: Source = field(default=NOWHERE, compare=False)
    # Standard fields that it lacks, each with the field of its own that takes the place.
    stand_ins: Mapping[str, str] = field(default_factory=dict, compare=False)
    # Its translated columns, by `translation_field`.
    translations: Mapping[str, Typed] = field(default_factory=dict, compare=False)
    # In an edition: the fields that are printed in other words. `fields` stays as it was written.
    printed: Mapping[str, Typed] = field(default_factory=dict)

    @property
    def printed_fields(self) -> Mapping[str, Typed]:
        return {**self.fields, **self.printed} if self.printed else self.fields

    @property
    def name(self) -> str:
        """Its name or, for messages about a card that has none, its first words."""
        return str(self.fields["name"]) if "name" in self.fields else first_words(self.fields)

    @property
    def printed_name(self) -> str:
        """Its name in the language that is being printed."""
        return Card(self.id, 0, self.printed_fields).name if self.printed else self.name

    @property
    def prose_fields(self) -> list[str]:
        """Those of its fields that may hold rules."""
        others = {own for role, own in self.stand_ins.items() if not is_prose_field(role)}
        return [name for name in self.fields if is_prose_field(name) and name not in others]

    def at(self, *path: str | int) -> Span:
        return self.source.at(*path)


@dataclass(frozen=True, slots=True)
class DeckReading:
    """What was found out about a deck's file in reading it."""

    # Whether it may have been written for another tool, as any spreadsheet may.
    is_foreign: bool = False
    # Whether it was given by itself, with no game made round it.
    is_lone: bool = False
    # Each guessed field with its headings, as the deck's `columns` would say them.
    guesses: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    sheets: tuple[str, ...] = ()
    # Of several sheets, those whose names say what their cards are.
    named_sheets: frozenset[str] = frozenset()
    # Pictures pasted into a workbook, by the name that their cards have as `art`.
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    # Every field with its heading, in the file's order: `id`, `count` and translations too.
    columns: Mapping[str, str] = field(default_factory=dict)
    # The fields that are printed with `text`, as paragraphs of it.
    more_text: tuple[str, ...] = ()
    # The file's bytes, and what else it takes to read other bytes in the same way.
    content: bytes | None = field(default=None, repr=False)
    codes: EditionCodes = NO_EDITIONS
    not_cards: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Deck:
    id: str
    cards: tuple[Card, ...]
    settings: DeckSettings
    # Every field that any card has, in the order first written, with its heading as typed.
    labels: Mapping[str, str] = field(compare=False)
    source: Source = field(default=NOWHERE, compare=False)
    # False if a mistake kept a card or a count from being read: totals would then be false alarms.
    whole: bool = True
    # The field that each heading became, where that has another name.
    aliases: Mapping[str, str] = field(default_factory=dict, compare=False)
    reading: DeckReading = field(default=DeckReading(), compare=False)
    # The file of a sheet that is written in Markdown. Such a deck has no cards.
    markdown: Path | None = None
    # In an edition: what is printed for the name of each sheet.
    tabs: Mapping[str, str] = field(default_factory=dict, compare=False)

    @property
    def total(self) -> int:
        return sum(card.count for card in self.cards)

    @property
    def printed_in(self) -> set[str]:
        """The kinds of output that show its cards."""
        return {self.settings.output.name, "rules", "sheets"} | ({"box"} if self.is_cards else set())

    @property
    def is_cards(self) -> bool:
        return self.settings.kind_name == "card"

    @property
    def die(self) -> "Die | None":
        """The die whose faces its rows are, if they are. Their number gives their shape."""
        if self.settings.kind != "die":
            return None
        from generator.model.dice import Die

        edge = self.settings.trim.width if self.settings.size else None
        return Die(self.total, self.settings.form == "net", edge)

    @property
    def shape(self) -> TokenShape | None:
        return (die.outline or "square") if (die := self.die) else self.settings.cut_shape

    @property
    def trim(self) -> Size:
        return die.trim if (die := self.die) else self.settings.trim

    @property
    def file(self) -> str:
        """The PDF that holds its sheets."""
        own = self.settings.file and f"{self.settings.file.removesuffix('.pdf')}.pdf"
        return own or self.settings.output.file or f"{self.id}.pdf"

    def paragraphs(self, card: Card) -> list[str]:
        """The fields that make up a card's rules text, in the order that they are written."""
        return [name for name in card.fields if name == "text" or name in self.reading.more_text]

    def item(self, card: Card) -> str:
        """The id of the component that shows a row. All of a pad's rows are on its one sheet."""
        return f"{self.id}/{'sheet' if self.settings.kind == 'pad' else card.id}"
