"""Finds the rows of a table that add up others."""

import math
from collections import Counter

from generator.diagnostics import Report
from generator.read.columns.words import has_word
from generator.read.entries.entry import Entry, Rows
from generator.read.tables.table import Table


def drop_totals(table: Table, rows: Rows, has_names: bool, usual: float, report: Report) -> int:
    """Drop totals: rows with a label or no name, whose figures are formulas or the sums of other rows.

    Returns the row of the last, or 0.
    """
    last = next(reversed(rows), 0)
    labelled = {row for row, entry in rows.items() if _is_labelled(entry)} | _counted_by_formula(table, rows)
    is_last_thin = bool(rows) and len(rows[last].fields) < usual
    lacks_a_name = has_names and any("name" not in entry.fields for entry in rows.values())
    if not (labelled or is_last_thin or lacks_a_name):
        return 0
    last_total = 0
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
            may_be_sum = is_apart and not entry.has_prose
            is_sum = may_be_sum and any(sums.match(own, is_end) for sums in (above, section, every))
            is_total = is_sum or (row in with_formulas and not entry.has_prose)
        else:
            is_sum = (is_end or has_names) and (above.match(own, row == last) or section.match(own, False))
            is_bare = len(own) == len(entry.fields) and (has_names or (row == last and is_last_thin))
            sums_copies = has_names and "count" in own and (row == last or section.rows > 1)
            is_total = is_sum and not is_named and (is_bare or sums_copies)
        if is_total:
            del rows[row]
            table.totals.append(row)
            section, last_total = _Sums(), row
            for column in table.columns:
                column.is_summed |= own.keys() == {column.field}
            message = f"Row {row} is a total of the other rows, so it is not a card."
            report.note("stray-row", entry.source.span, message, "Delete it, or ignore this.")
            continue
        is_thin_sum = is_sum and row == last and is_last_thin and above.rows > 1 and "count" in own
        if is_named and (is_thin_sum or (row in labelled and own and not entry.has_prose)):
            message = "This row looks like a total, but is printed as a card."
            report.warning("stray-row", entry.source.span, message, "Delete it, or give it a count of 0.")
        above.add(own)
        section.add(own)
    return last_total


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


def _counted_by_formula(table: Table, rows: Rows) -> set[int]:
    """Pick the rows with little typed in them, whose count is a formula that adds up three or more above."""
    place = next((index for index, column in table.column_at.items() if column.role == "count"), None)
    worked_out = {row for row, column in table.grid.formulas if column == place}
    formulas = Counter(row for row, _ in table.grid.formulas)
    found, running, earlier = set(), [0.0], set[float]()
    for row, entry in rows.items() if worked_out else ():
        count = _figures(entry).get("count", 0)
        if (
            row in worked_out
            and count
            and running[-1] - count in earlier
            and len(entry.fields) - formulas[row] < 2
        ):
            found.add(row)
        elif count:
            running.append(running[-1] + count)
            earlier.update(running[-4:-3])
    return found


def _is_labelled(entry: Entry) -> bool:
    """Whether its name or, with none, any of its cells has a word such as Total."""
    fields = entry.fields
    if len(fields.get("text", "")) > 40:
        return False
    labels = [fields["name"]] if "name" in fields else list(fields.values())[:3]
    return any(len(label) < 30 and has_word(str(label), "total") for label in labels)


def _figures(entry: Entry) -> dict[str, float]:
    figures = {}
    for name, value in entry.fields.items():
        try:
            figures[name] = float(str(value).replace(",", "."))
        except ValueError:
            continue
    return figures
