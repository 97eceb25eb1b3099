"""Takes out the rows of a table that are no cards: totals, unfinished ones, and those filled in ahead."""

import math
from collections.abc import Iterator
from statistics import median

from generator.diagnostics import Diagnostic, Report, warning
from generator.model.card import is_control_field
from generator.read.columns.column import column_for
from generator.read.columns.values import is_sentence
from generator.read.columns.words import has_word
from generator.read.entries.entry import Entry
from generator.read.entries.summary import Summary, rows_named
from generator.read.tables.table import Table

Rows = dict[int, Entry]


class NamelessRows:
    """The rows with no name, gathered from all tables so that each kind gets one warning."""

    def __init__(self) -> None:
        self.printed: dict[Table, list[int]] = {}
        self.unfinished: dict[Table, list[int]] = {}

    def warnings(self) -> Iterator[Diagnostic]:
        for found, what, hint in (
            (self.printed, "Printed with no name", "Give each card a name."),
            (self.unfinished, "Left out as unfinished, with no name", "Give a row a name to print it."),
        ):
            if found:
                places = [rows_named(found[one], one.grid.sheet if len(found) > 1 else None) for one in found]
                table, rows = next(iter(found.items()))
                span = table.grid.row_span(rows[0])
                yield warning("stray-row", span, f"{what}: {'; '.join(places)}.", hint)


def keep_cards(table: Table, rows: Rows, nameless: NamelessRows, summary: Summary, report: Report) -> None:
    """Remove from `rows` what is no card, and name it. Warn of what is kept in doubt."""
    names = column_for("name", table.columns)
    has_names = bool(names and names.values)
    spare = [row for row, entry in rows.items() if "name" not in entry.fields and _is_spare(entry, has_names)]
    filled_ahead = [row for row in spare if rows[row].fields]
    summary.leave_out_rows(table.grid.sheet, filled_ahead, "with nothing to print")
    sections = [row for row, entry in rows.items() if _is_section(table, row, entry)]
    summary.leave_out_rows(table.grid.sheet, sections, "merged across the table")
    for row in {*spare, *sections}:
        del rows[row]
    # How many fields a card has.
    usual = median([len(one.fields) for one in rows.values() if "name" in one.fields or not has_names] or [1])
    _drop_totals(table, rows, has_names, usual, report)
    _drop_titles(table, rows, has_names, report)
    if has_names:
        _drop_unfinished(table, rows, usual, nameless)
        _warn_of_remarks(rows, usual, report)
    else:
        _warn_of_blanks(rows, report)


def _warn_of_blanks(rows: Rows, report: Report) -> None:
    """In a deck of prompts, warn of the rows that have none."""
    blank = [row for row, entry in rows.items() if not entry.fields.keys() & {"text", "art"}]
    if 0 < 2 * len(blank) < len(rows):
        message = f"Printed with no text, though the other cards have some: {rows_named(blank)}."
        report.warning("stray-row", rows[blank[0]].source.span, message, "Fill it in, or delete the row.")


def _is_spare(entry: Entry, has_names: bool) -> bool:
    """Whether a row holds only what is often filled in ahead: an id, a tick box or a formula's zero."""
    nothing = ("0", "FALSE") if has_names else ("FALSE",)
    return all(
        value in nothing or (is_control_field(name) and name not in ("count", "pg_each"))
        for name, value in entry.fields.items()
    )


def _is_section(table: Table, row: int, entry: Entry) -> bool:
    is_lone = len(entry.fields) == 1 and len(table.headings) > 1
    return is_lone and table.grid.widths.get((row, min(table.column_at)), 1) >= len(table.headings)


def _drop_titles(table: Table, rows: Rows, has_names: bool, report: Report) -> None:
    """Drop lone cells among full rows as titles, where cards have counts or the cell starts with #."""
    lone = [row for row, entry in rows.items() if len(entry.fields) == 1]
    full = [entry.fields for entry in rows.values() if len(entry.fields) > 2] if lone else []
    if len(full) < len(lone):
        return
    count, counted = column_for("count", table.columns), sum("count" in fields for fields in full)
    # Under Pressgang's own headings, a blank count has always meant one card.
    is_counted = count and count.basis == "guess" and counted >= 0.9 * len(full)
    comments = [] if has_names else [row for row in lone if str(*rows[row].fields.values())[0] == "#"]
    if titles := lone if is_counted else comments:
        message = f"Left out as titles or unfinished, with only one cell: {rows_named(titles)}."
        report.warning("stray-row", rows[titles[0]].source.span, message, "Give a row a count to print it.")
    for row in titles:
        del rows[row]


def _drop_totals(table: Table, rows: Rows, has_names: bool, usual: float, report: Report) -> None:
    """Drop totals: rows with a label or no name, whose figures are formulas or the sums of other rows."""
    last = next(reversed(rows), 0)
    labelled = {row for row, entry in rows.items() if _is_labelled(entry)}
    is_last_thin = bool(rows) and len(rows[last].fields) < usual
    lacks_a_name = has_names and any("name" not in entry.fields for entry in rows.values())
    if not (labelled or is_last_thin or lacks_a_name):
        return
    figures = {row: _figures(entry) for row, entry in rows.items()}
    with_formulas = {row for row, _ in table.grid.formulas}
    # Of all the cards, of those above, and of those since the last total.
    every, above, section = _Sums(), _Sums(), _Sums()
    for row in rows.keys() - labelled:
        every.add(figures[row])
    for row, entry in list(rows.items()):
        own, is_named = figures[row], "name" in entry.fields
        is_end = row == last or row + 1 not in rows
        if row in labelled:
            # Among the cards, one called Sum or Average may well match. Subtotals come several together.
            is_apart = is_end or len(labelled) > 1 or not above.rows
            may_be_sum = is_apart and not _has_prose(entry)
            is_sum = may_be_sum and any(sums.match(own, is_end) for sums in (above, section, every))
            is_total = is_sum or (row in with_formulas and not _has_prose(entry))
        else:
            is_sum = (is_end or has_names) and (above.match(own, row == last) or section.match(own, False))
            is_bare = len(own) == len(entry.fields) and (has_names or (row == last and is_last_thin))
            is_total = is_sum and not is_named and (is_bare or (row == last and has_names and "count" in own))
        if is_total:
            del rows[row]
            section = _Sums()
            message = f"Row {row} is a total of the other rows, so it is not a card."
            report.note("stray-row", entry.source.span, message, "Delete it, or ignore this.")
            continue
        is_thin_sum = is_sum and row == last and is_last_thin and above.rows > 1 and "count" in own
        if is_named and (is_thin_sum or (row in labelled and own and not _has_prose(entry))):
            message = "This row looks like a total, but is printed as a card."
            report.warning("stray-row", entry.source.span, message, "Delete it, or give it a count of 0.")
        above.add(own)
        section.add(own)


class _Sums:
    def __init__(self) -> None:
        self.by_field: dict[str, float] = {}
        self.rows = self.uncounted = 0

    def add(self, figures: dict[str, float]) -> None:
        self.rows += 1
        self.uncounted += "count" not in figures
        for name, figure in figures.items():
            self.by_field[name] = self.by_field.get(name, 0) + figure

    def match(self, figures: dict[str, float], by_count_alone: bool) -> bool:
        """Whether the figures are these sums. A sum may or may not take in the one card of a blank count."""
        matching = [
            name
            for name, figure in figures.items()
            for extra in {0, self.uncounted * (name == "count")}
            if math.isclose(figure, self.by_field.get(name, 0) + extra)
        ]
        is_enough = len(matching) == len(figures) or (by_count_alone and "count" in matching)
        return is_enough and any(figures[name] for name in matching)


def _is_labelled(entry: Entry) -> bool:
    """Whether its name or, with none, any of its cells has a word such as Total."""
    fields = entry.fields
    if len(fields.get("text", "")) > 40:
        return False
    labels = [fields["name"]] if "name" in fields else list(fields.values())[:3]
    return any(len(label) < 30 and has_word(str(label), "total") for label in labels)


def _has_prose(entry: Entry) -> bool:
    return any(is_sentence(str(value)) for value in entry.fields.values())


def _figures(entry: Entry) -> dict[str, float]:
    figures = {}
    for name, value in entry.fields.items():
        try:
            figures[name] = float(str(value).replace(",", "."))
        except ValueError:
            continue
    return figures


def _drop_unfinished(table: Table, rows: Rows, usual: float, nameless: NamelessRows) -> None:
    """Drop each nameless row, unless it has rules or a picture, and three fields or half of the usual."""
    names = column_for("name", table.columns)
    is_name_optional = bool(names and not has_word(names.heading, "name") and names.basis == "guess")
    is_name_optional &= not column_for("text", table.columns)
    for row, entry in list(rows.items()):
        if "name" not in entry.fields:
            has_content = any(entry.stand_ins.get(role, role) in entry.fields for role in ("text", "art"))
            is_card = (has_content or is_name_optional) and 2 * len(entry.fields) >= min(usual, 6)
            (nameless.printed if is_card else nameless.unfinished).setdefault(table, []).append(row)
            if not is_card:
                del rows[row]


def _warn_of_remarks(rows: Rows, usual: float, report: Report) -> None:
    """Warn of rows that look like a comment, a section's title, or figures below a gap at the end."""
    lone = [row for row, entry in rows.items() if len(entry.fields) == 1 and "name" in entry.fields]
    if len(lone) == len(rows):
        return
    signs = ("# ", "//", "--", "==")
    remarks = {row for row in lone if usual >= 3 or str(rows[row].fields["name"]).startswith(signs)}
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
        report.warning("stray-row", rows[min(remarks)].source.span, message, hint)
