"""Field names that are a slip away from one that means something."""

from collections import Counter
from collections.abc import Collection

from generator.diagnostics import Report, error, warning
from generator.read.columns.headings import ALIASES, KNOWN_FIELDS
from generator.read.columns.slips import slip_of
from generator.read.entries.entry import Entries


def report_near_misses(entries: Entries, needed: Collection[str], report: Report) -> None:
    """A slip in one of the `needed` fields is an error, and is mended so that nothing else complains."""
    unknown = [name for name in entries.labels if name not in KNOWN_FIELDS and not name.startswith("_")]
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
            report.error("unknown-key", span, message, "Choose from pg_each or pg_ignore.")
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
