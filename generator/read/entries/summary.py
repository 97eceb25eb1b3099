"""The note that says how a file was read: each guess, and what was left out."""

from collections.abc import Sequence
from itertools import groupby

from generator.diagnostics import Diagnostic, Span, listed, note, plural
from generator.diagnostics.advice import Choice, advice
from generator.model.card import Card, Typed
from generator.read.columns.column import Column
from generator.read.columns.paragraphs import paragraphs_in

_MOST = 12
_HINT = advice(
    "--column FIELD=HEADING, --sheet NAME and --size SIZE change this; so do those keys in game.yaml.",
    "Design says what each column is read as, and changes it.",
    Choice("Open Design"),
)


def rows_named(rows: Sequence[int], sheet: str | None = None) -> str:
    """Name rows for a message, as in `row 3` and `rows 2 to 5 and 9`."""
    runs = [[row for _, row in run] for _, run in groupby(enumerate(rows), lambda pair: pair[1] - pair[0])]
    parts = [part for run in runs for part in ([f"{run[0]} to {run[-1]}"] if len(run) > 2 else run)]
    of_sheet = f" of '{sheet}'" if sheet else ""
    return f"{'row' if len(rows) == 1 else 'rows'} {listed(parts, most=_MOST)}{of_sheet}"


class Summary:
    def __init__(self) -> None:
        # Where each field was taken from, where that is not simply its own heading.
        self._sources: dict[str, dict[str, None]] = {}
        self._left_out: dict[str, None] = {}
        # Columns that the designer has marked as not for print. They alone call for no note.
        self._set_aside: dict[str, None] = {}
        self._has_guesses = self._has_count = self._has_figures = False

    def guess(self, what: str, source: str) -> None:
        self._sources.setdefault(what, {})[source] = None
        self._has_guesses = True

    def add_columns(self, columns: list[Column], names_unprinted: bool) -> None:
        for column in columns:
            self._has_count |= column.role == "count"
            self._has_figures |= not column.role and bool(column.values) and column.values[0].isdecimal()
            if column.role == "notes" or column.field == "id":
                is_worth_naming = column.basis != "chosen" and (names_unprinted or column.basis == "guess")
                if column.values and is_worth_naming:
                    self.leave_out(f"the column {column.title}")
            elif column.field.startswith("_") and column.values:
                self._set_aside[column.title] = None
            elif column.basis == "guess":
                self.guess(column.role, column.title)
            elif column.role and column.role != column.heading.lower():
                self._sources.setdefault(column.role, {})[column.title] = None

    def leave_out(self, what: str) -> None:
        self._left_out[what] = None

    def leave_out_parts(self, column: Column, values: list[Typed | None]) -> None:
        """Name the keys within a column of rules text that are not printed."""
        keys: dict[str, None] = {}
        if list(paragraphs_in(values, keys)) and keys:
            names = listed((f"'{key[:40]}'" for key in keys), most=_MOST)
            self.leave_out(f"{names} within the column {column.title}")

    def leave_out_rows(self, sheet: str | None, rows: Sequence[int], why: str) -> None:
        if rows:
            self.leave_out(f"{rows_named(rows, sheet)}, {why}")

    def notes(self, cards: Sequence[Card], span: Span, has_errors: bool) -> list[Diagnostic]:
        """Make the note, unless the file was read just as written. Beside errors only guesses call for it."""
        is_nameless = not any("name" in card.fields for card in cards)
        if not cards or not (self._has_guesses or (not has_errors and (self._left_out or is_nameless))):
            return []
        total = sum(card.count for card in cards)
        counted = plural(total, "card") + (f" ({len(cards):,} before copies)" if total != len(cards) else "")
        counted += ", one of each" * (total == len(cards) > 1 and self._has_figures and not self._has_count)
        sources = ["no names"] * is_nameless
        sources += [f"{what} from {listed(found, 'or', _MOST)}" for what, found in self._sources.items()]
        message = f"Read {counted}{': ' * bool(sources)}{', '.join(sources)}."
        if left_out := [*self._left_out, *(f"the column {title}" for title in self._set_aside)]:
            message += f" Left out: {'; '.join(left_out)}."
        return [note("read-as", span, message, _HINT)]
