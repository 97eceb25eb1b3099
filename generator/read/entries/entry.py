"""Cards as written, whatever the format, before they are counted and named."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from generator import limits
from generator.diagnostics import Mistake, Source, Span
from generator.model.card import STANDARD_FIELDS, Typed
from generator.read.columns.column import Column
from generator.read.columns.headings import field_name
from generator.read.columns.values import is_sentence
from generator.read.entries.summary import Summary


class Entry(NamedTuple):
    fields: dict[str, Typed]
    source: Source
    # Standard fields that it lacks, each with the field of its own that takes the place.
    stand_ins: Mapping[str, str] = {}

    @property
    def has_prose(self) -> bool:
        return any(is_sentence(str(value)) for value in self.fields.values())


# A table's entries, by the number of their row.
Rows = dict[int, Entry]


@dataclass
class Entries:
    source: Source
    rows: list[Entry] = field(default_factory=list)
    # Each field's heading as typed, and where it was first written.
    labels: dict[str, str] = field(default_factory=dict)
    headings: dict[str, Span] = field(default_factory=dict)
    columns: list[Column] = field(default_factory=list)
    # The sheets that were read; and, if there are several, those whose names say what their cards are.
    sheets: tuple[str, ...] = ()
    named_sheets: frozenset[str] = frozenset()
    pictures: dict[str, bytes] = field(default_factory=dict)
    # Whether it may have been written for another tool: all but YAML whose cards have a `name` or `title`.
    is_foreign: bool = True
    whole: bool = True
    summary: Summary = field(default_factory=Summary)

    def add_field(self, name: str, label: str, span: Span) -> None:
        if name in self.labels:
            return
        if len(self.labels) >= limits.FIELDS_IN_A_DECK:
            raise too_many_fields(span)
        self.labels[name], self.headings[name] = label, span

    def add_columns(self, columns: list[Column]) -> None:
        self.columns += columns
        self.summary.add_columns(columns, names_unprinted=self.is_foreign)
        for column in columns:
            if column.field:
                self.add_field(column.field, column.label, column.span)

    def aliases(self) -> dict[str, str]:
        """Map each heading to the field that it became, where that has another name."""
        pairs = ((field_name(name), one.field) for one in self.columns for name in (one.heading, one.label))
        # A German `Art` that became the type must not also answer for the picture.
        return {old: new for old, new in pairs if old and new not in ("", old) and old not in STANDARD_FIELDS}

    def guesses(self) -> dict[str, tuple[str, ...]]:
        """List the guessed fields with their headings, as a deck's `columns` would say them.

        A heading that is one thing on one sheet and another on the next cannot be said so, and is left out.
        """
        roles: dict[str, set[str]] = {}
        for column in self.columns:
            roles.setdefault(column.label or column.letter, set()).add(column.role)
        guessed = {one.label or one.letter: one.role for one in self.columns if one.basis == "guess"}
        sure = {heading: role for heading, role in guessed.items() if len(roles[heading]) == 1}
        return {role: tuple(one for one in sure if sure[one] == role) for role in sure.values()}


def too_many_fields(span: Span) -> Mistake:
    message = f"The deck is over the limit of {limits.FIELDS_IN_A_DECK} fields."
    return Mistake("limit-exceeded", message, "Give each card a row, and each field a column.", span)


def too_many_cards(span: Span) -> Mistake:
    message = f"Here the game passes the limit of {limits.CARDS_IN_A_GAME:,} cards, copies included."
    return Mistake("limit-exceeded", message, "Check the counts, or split the game.", span)
