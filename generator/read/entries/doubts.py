"""Reports columns that can be read in two ways, are misspelt, or are not there."""

from collections import Counter
from collections.abc import Collection, Iterator

from generator.diagnostics import Diagnostic, Report, did_you_mean, error, listed, plural, warning
from generator.diagnostics.advice import advice, read_as
from generator.model.card import is_translation_field
from generator.read.columns.column import Column, column_for
from generator.read.columns.fields import DeckHints, chosen_column
from generator.read.columns.guesses import may_be_copies
from generator.read.columns.headings import ALIASES, KNOWN_FIELDS, field_name
from generator.read.columns.values import copies_in
from generator.read.columns.words import slip_of
from generator.read.entries.entry import Entries, Entry


def unknown_choices(columns: list[Column], hints: DeckHints) -> Iterator[Diagnostic]:
    """Yield an error for each heading in the deck's `columns` that no table has."""
    for key, names in hints.settings.columns.items():
        for name in filter(None, [names] if isinstance(names, str) else names):
            if columns and not chosen_column((name,), columns):
                hint = did_you_mean(name, dict.fromkeys(column.label or column.letter for column in columns))
                span = hints.settings.at("columns", key)
                yield error("missing-key", span, f"No column is headed '{name}'.", hint)


def doubtful_counts(columns: list[Column], rows: list[Entry], hints: DeckHints) -> Iterator[Diagnostic]:
    """Yield a warning, with both totals, for a column that may or may not be the number of copies."""
    count = column_for("count", columns)
    if "count" in hints.chosen or (count and count.heading):
        return
    # A layout of the designer's own either prints such a column, or is warned of for leaving it out.
    unused = [] if hints.has_own_layout else [one for one in columns if not one.basis]
    candidates = (one for one in unused if (one.field or one.letter == "A") and may_be_copies(one))
    for column in [count] if count else candidates:
        on_cards = (str(entry.fields.get(column.field, "")) for entry in rows)
        values = on_cards if column.field else column.values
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
        choices = read_as("Read it as copies", "count", name), read_as("Print it as a figure", "count", "")
        yield warning("doubtful-count", column.span, message, advice(hint, "", *choices))
        return


def repeated_headings(columns: list[Column]) -> Iterator[Diagnostic]:
    """Warn of two columns under one heading. Two counts that differ leave no safe guess, and are an error."""
    first_with: dict[str, Column] = {}
    for column in columns:
        first = first_with.setdefault(field_name(column.label), column)
        is_chosen = "chosen" in (first.basis, column.basis)
        if first is column or is_chosen or not (column.heading and column.values):
            continue
        message = f"{column.title} heads both column {first.letter} and column {column.letter}."
        if first.role == "count" and first.values != column.values:
            hint = f"Rename one, or choose with --column count={column.letter}."
            choices = [
                read_as(f"Count by column {one.letter}", "count", one.letter) for one in (first, column)
            ]
            yield error(
                "duplicate-key", column.span, message, advice(hint, "Rename one, or choose.", *choices)
            )
        else:
            hint = f"Both are read, the second as '{column.field}'. Rename or remove one of them."
            yield warning("duplicate-key", column.span, message, hint)


def report_misspelt_fields(entries: Entries, needed: Collection[str], report: Report) -> None:
    """Report slips in field names. One in a `needed` field is an error, mended so nothing else complains."""
    unknown = [name for name in entries.labels if name not in KNOWN_FIELDS and not name.startswith("_")]
    unknown = [name for name in unknown if not is_translation_field(name)]
    if not unknown:
        return
    uses = Counter(name for entry in entries.rows for name in entry.fields)
    common = [name for name, count in uses.most_common(50) if count >= 3 and name not in KNOWN_FIELDS]
    for name in unknown[:200]:
        meant = slip_of(name, common if uses[name] == 1 else [])
        holders = [entry for entry in entries.rows if name in entry.fields]
        field, label, span = ALIASES.get(meant, meant), entries.labels[name], entries.headings[name]
        if not meant and name.startswith("pg_"):
            message = f"'{label}' is not a field that Pressgang knows, and pg_ is kept for those."
            ours = sorted(field for field in KNOWN_FIELDS if field.startswith("pg_"))
            report.error("unknown-key", span, message, f"Choose from {listed(ours, 'or')}.")
        # A card that has both means two things by them.
        if not meant or not holders or (any(field in entry.fields for entry in holders) and name != meant):
            continue
        if name == meant:
            if field == "count":
                message = f"Both '{entries.labels[field]}' and '{label}' could be the number of copies."
                hint = f"'{entries.labels[field]}' is used. Rename or remove '{label}'."
                report.warning("misspelt-field", span, message, hint)
            continue
        fatal = field in needed
        result = "so one copy is printed" if field == "count" else "and is read as a field of its own"
        message = f"'{label}' looks like a misspelling of '{meant}'{'' if fatal else f', {result}'}."
        diagnostic = error if fatal else warning
        report.add(diagnostic("misspelt-field", span, message, f"Did you mean '{meant}'?"))
        if fatal:
            entries.labels.setdefault(field, field)
            del entries.labels[name]
            entries.whole = False
            for entry in holders:
                entry.fields[field] = entry.fields.pop(name)
