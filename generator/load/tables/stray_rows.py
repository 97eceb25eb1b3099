"""Takes out the rows of a table that are no cards: totals, unfinished ones, and those filled in ahead."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import median

from generator.diagnostics import Diagnostic, note, warning
from generator.load.columns.column import column_for
from generator.load.columns.values import is_number
from generator.load.columns.words import has_word, says
from generator.load.entries import Entry
from generator.load.summary import Summary, rows_named
from generator.load.tables.table import Table
from generator.model.card import is_control_field

Rows = dict[int, Entry]


@dataclass
class NamelessRows:
    """The rows with no name, gathered from all tables so that each kind gets one warning."""

    printed: dict[Table, list[int]] = field(default_factory=dict)
    unfinished: dict[Table, list[int]] = field(default_factory=dict)

    def warnings(self) -> Iterator[Diagnostic]:
        for found, what, hint in (
            (self.printed, "Printed with no name", "Give each card a name."),
            (self.unfinished, "Left out as unfinished, with no name", "Give a row a name to print it."),
        ):
            places = [
                rows_named(rows, table.grid.sheet if len(found) > 1 else None)
                for table, rows in found.items()
            ]
            for table, rows in list(found.items())[:1]:
                yield warning(
                    "stray-row", table.grid.row_span(rows[0]), f"{what}: {'; '.join(places)}.", hint
                )


def keep_cards(
    table: Table, rows: Rows, nameless: NamelessRows, summary: Summary, problems: list[Diagnostic]
) -> None:
    """Remove from `rows` what is no card, and name it. Warn of what is kept in doubt."""
    names = column_for("name", list(table.columns.values()))
    has_names = bool(names and names.values)
    spare = [row for row, entry in rows.items() if "name" not in entry.fields and _is_spare(entry, has_names)]
    summary.leave_out_rows(table.grid, [row for row in spare if rows[row].fields], "with nothing to print")
    sections = [row for row, entry in rows.items() if _is_section(table, row, entry)]
    summary.leave_out_rows(table.grid, sections, "merged across the table")
    for row in {*spare, *sections}:
        del rows[row]
    # How many fields a card has.
    usual = median([len(one.fields) for one in rows.values() if "name" in one.fields or not has_names] or [1])
    _drop_totals(table, rows, has_names, usual, problems)
    if has_names:
        _drop_unfinished(table, rows, usual, nameless)
        _warn_of_remarks(rows, usual, problems)
    elif blank := _without_text(rows):
        message = f"Printed with no text, though the other cards have some: {rows_named(blank)}."
        problems.append(
            warning("stray-row", rows[blank[0]].source.span, message, "Fill it in, or delete the row.")
        )


def _without_text(rows: Rows) -> list[int]:
    """In a deck of prompts, the rows that have none."""
    blank = [row for row, entry in rows.items() if not entry.fields.keys() & {"text", "art"}]
    return blank if 2 * len(blank) < len(rows) else []


def _is_spare(entry: Entry, has_names: bool) -> bool:
    """Rows below the cards often have an id, a tick box or a formula filled in ahead."""
    nothing = ("0", "FALSE") if has_names else ("FALSE",)
    return all(
        value in nothing or (is_control_field(name) and name not in ("count", "pg_each"))
        for name, value in entry.fields.items()
    )


def _is_section(table: Table, row: int, entry: Entry) -> bool:
    is_lone = len(entry.fields) == 1 and len(table.headings) > 1
    return is_lone and table.grid.widths.get((row, min(table.columns)), 1) >= len(table.headings)


def _drop_totals(table: Table, rows: Rows, has_names: bool, usual: float, problems: list[Diagnostic]) -> None:
    """A total has a label or no name, no other words, and a figure that is a formula or the sum above it."""
    suspects = [row for row, entry in rows.items() if _may_be_total(entry, has_names, usual)]
    if not suspects:
        return
    with_formulas, is_suspect = {row for row, _ in table.grid.formulas}, set(suspects)
    sums: list[dict[str, float]] = [{}, {}]  # Of all the cards above, and of those since the last total.
    uncounted = 0
    for row, entry in list(rows.items()):
        figures = _figures(entry)
        if row in is_suspect and sums[0]:
            is_labelled = any(says(str(value), "total") for value in entry.fields.values())
            # A blank count prints one card, which a sum may or may not take in.
            is_sum = any(
                figure and math.isclose(figure, above.get(name, 0) + extra)
                for name, figure in figures.items()
                for above in sums
                for extra in (0, uncounted * (name == "count"))
            )
            if (is_sum and (is_labelled or len(figures) == len(entry.fields))) or (
                is_labelled and row in with_formulas
            ):
                del rows[row]
                sums[1] = {}
                message = f"Row {row} is a total of the rows above, so it is not a card."
                problems.append(note("stray-row", entry.source.span, message, "Delete it, or ignore this."))
                continue
            if is_labelled and "name" in entry.fields:
                message = "This row looks like a total, but is printed as a card."
                hint = "Delete it, or give it a count of 0."
                problems.append(warning("stray-row", entry.source.span, message, hint))
        uncounted += "count" not in entry.fields
        for above in sums:
            above.update({name: above.get(name, 0) + figure for name, figure in figures.items()} or {"": 0})


def _may_be_total(entry: Entry, has_names: bool, usual: float) -> bool:
    if "name" in entry.fields and (len(name := str(entry.fields["name"])) > 24 or not says(name, "total")):
        return False
    words = [str(value) for value in entry.fields.values() if not is_number(str(value))]
    if words:
        return all(says(word, "total") for word in words)
    return has_names or len(entry.fields) < usual


def _figures(entry: Entry) -> dict[str, float]:
    figures = {}
    for name, value in entry.fields.items():
        try:
            figures[name] = float(str(value).replace(",", "."))
        except ValueError:
            continue
    return figures


def _drop_unfinished(table: Table, rows: Rows, usual: float, nameless: NamelessRows) -> None:
    """A row with no name is a card if it has rules or a picture, and three fields or half of the usual."""
    columns = list(table.columns.values())
    names = column_for("name", columns)
    is_name_optional = bool(names and not has_word(names.heading, "name") and names.basis == "guess")
    is_name_optional &= not column_for("text", columns)
    for row, entry in list(rows.items()):
        if "name" not in entry.fields:
            has_content = any(entry.stand_ins.get(role, role) in entry.fields for role in ("text", "art"))
            is_card = (has_content or is_name_optional) and 2 * len(entry.fields) >= min(usual, 6)
            (nameless.printed if is_card else nameless.unfinished).setdefault(table, []).append(row)
            if not is_card:
                del rows[row]


def _warn_of_remarks(rows: Rows, usual: float, problems: list[Diagnostic]) -> None:
    """Rows that look like a comment, a section's title, or figures below a gap at the end."""
    lone = [row for row, entry in rows.items() if len(entry.fields) == 1 and "name" in entry.fields]
    if len(lone) == len(rows):
        return
    remarks = {
        row
        for row in lone
        if usual >= 3 or str(rows[row].fields["name"]).startswith(("# ", "//", "--", "=="))
    }
    tail = []
    for row, entry in reversed(rows.items()):
        if len(entry.fields) > max(1, usual / 2):
            break
        tail.append(row)
        if row - 1 not in rows and len(tail) < len(rows):
            remarks.update(tail)
    if remarks:
        message = f"Printed as cards, though they look like titles or remarks: {rows_named(sorted(remarks))}."
        hint = "Delete such a row, give it a count of 0, or put its words in a column headed `notes`."
        problems.append(warning("stray-row", rows[min(remarks)].source.span, message, hint))
