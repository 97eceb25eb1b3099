"""What to tell the designer about columns that can be read in two ways, or are not there."""

from collections.abc import Iterator

from generator.diagnostics import Diagnostic, did_you_mean, error, plural, warning
from generator.read.columns.column import Column, column_for
from generator.read.columns.fields import DeckHints, chosen_column
from generator.read.columns.guesses import may_be_copies
from generator.read.columns.headings import field_name
from generator.read.columns.values import copies_in
from generator.read.entries.entry import Entry


def unknown_choices(tables: list[list[Column]], context: DeckHints) -> Iterator[Diagnostic]:
    """An error for each heading in the deck's `columns` that no table has."""
    columns = [column for table in tables for column in table]
    for key, names in zip(context.settings.columns, context.chosen.values(), strict=False):
        for name in filter(None, names):
            if columns and not chosen_column((name,), columns):
                hint = did_you_mean(name, dict.fromkeys(column.label or column.letter for column in columns))
                span = context.settings.at("columns", key)
                yield error("missing-key", span, f"No column is headed '{name}'.", hint)


def doubtful_counts(columns: list[Column], rows: list[Entry], context: DeckHints) -> Iterator[Diagnostic]:
    """A warning, with both totals, for a column that may or may not be the number of copies."""
    count = column_for("count", columns)
    if "count" in context.chosen or (count and count.heading):
        return
    # A layout of the designer's own either prints such a column, or is warned of for leaving it out.
    candidates = [] if context.has_own_layout else [one for one in columns if not one.basis]
    for column in (
        [count]
        if count
        else (one for one in candidates if (one.field or one.letter == "A") and may_be_copies(one))
    ):
        values = (
            [str(entry.fields.get(column.field, "")) for entry in rows] if column.field else column.values
        )
        total = len(rows) + sum(copies - 1 for copies in map(copies_in, values) if copies is not None)
        if total == len(rows):
            continue
        once, name = plural(len(rows), "card"), column.label or column.letter
        if count:
            message = f"Column {name} is read as copies, which makes {total:,} cards in place of {once}."
            hint = "If it is a figure to print, give --column count= (in game.yaml, `columns: {count: ''}`)."
        else:
            message = (
                f"The {'column ' * bool(column.heading)}{column.title} may be the number of copies. "
                f"Printing each row once makes {once}; as copies it would make {total:,}."
            )
            hint = (
                f'For copies, give --column "count={name}" (in game.yaml, `columns:`). '
                "For a figure, --column count= ends this warning."
            )
        yield warning("doubtful-count", column.span, message, hint)
        return


def repeated_headings(columns: list[Column]) -> list[Diagnostic]:
    """Two columns under one heading are both printed, but two counts that differ leave no safe guess."""
    first_with: dict[str, Column] = {}
    found = []
    for column in columns:
        first = first_with.setdefault(field_name(column.label), column)
        if (
            first is column
            or not (column.heading and column.values)
            or "chosen" in (first.basis, column.basis)
        ):
            continue
        message = f"{column.title} heads both column {first.letter} and column {column.letter}."
        if first.role == "count" and first.values != column.values:
            hint = f"Rename one, or choose with --column count={column.letter}."
            found.append(error("duplicate-key", column.span, message, hint))
        else:
            hint = f"Both are read, the second as '{column.field}'. Rename or remove one of them."
            found.append(warning("duplicate-key", column.span, message, hint))
    return found
