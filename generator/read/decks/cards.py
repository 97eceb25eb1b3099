"""Turns entries into cards, each with a count and an id of its own."""

import re
from collections.abc import Iterator

from generator import limits
from generator.diagnostics import Diagnostic, Report, Source, error, plural, warning
from generator.diagnostics.advice import advice, read_as
from generator.model.card import CONTROL_FIELDS, STANDARD_FIELDS, Card, Typed, first_words
from generator.read.columns.headings import default_id
from generator.read.columns.values import copies_in
from generator.read.entries.entry import Entries, Entry

_ALWAYS_TEXT = (STANDARD_FIELDS | CONTROL_FIELDS) - {"notes", "cost", "type"}
_MOST_PROBLEMS = 500


def make_cards(entries: Entries, deck_id: str, needs_names: bool, report: Report) -> tuple[Card, ...]:
    given = {str(entry.fields["id"]) for entry in entries.rows if "id" in entry.fields}
    taken: dict[str, Source] = {}
    repeats: dict[str, int] = {}
    cards: list[Card] = []
    found = Report()
    for entry in entries.rows:
        if len(found) > _MOST_PROBLEMS:
            break
        fields, source, stand_ins = entry
        named = "name" in fields
        _drop_wrong_values(entry, found)
        if "name" not in fields and (named or needs_names):
            if not named:
                hint = "Give it a name, or remove it."
                if cards and not fields.keys() & cards[-1].fields.keys():
                    hint += " If this belongs to the card above, put a space in place of its dash."
                found.error("missing-key", source.at("name"), "This card has no name.", hint)
            continue
        count = _count(entry, found)
        card_id = str(fields.pop("id", ""))
        if card_id in taken:
            message = f"The id '{card_id}' is already used on line {taken[card_id].at('id').line}."
            report.error("duplicate-id", source.at("id"), message, "Give each card its own id.")
            card_id = ""
        if not card_id:
            card_id = stem = default_id(str(fields.get("name") or first_words(fields))) or "card"
            while card_id in taken or card_id in given:
                repeats[stem] = repeats.get(stem, 1) + 1
                card_id = f"{stem}_{repeats[stem]}"
        taken[card_id] = source
        cards.append(Card(card_id, count, fields, source, stand_ins))
    report.extend([*found, *_wrong_origins(cards, deck_id)])
    entries.whole &= not found
    return tuple(cards)


def _length(value: Typed) -> int:
    if isinstance(value, str):
        return len(value)
    return sum(map(_length, value.values() if isinstance(value, dict) else value))


def _drop_wrong_values(entry: Entry, report: Report) -> None:
    fields, source, _ = entry
    wrong = {}
    for name, value in fields.items():
        if isinstance(value, str) and len(value) <= limits.TEXT_CHARACTERS:
            continue
        if not isinstance(value, str) and name in _ALWAYS_TEXT:
            what = "a list" if isinstance(value, list) else "keys and values"
            message = f"'{name}' must be one value, but this is {what}."
            hint = f"If it is text, put it in quotes. For several lines, write `{name}: |` above them."
            wrong[name] = error("wrong-type", source.at(name), message, hint)
        elif (length := _length(value)) > limits.TEXT_CHARACTERS:
            message = f"'{name}' has {length:,} characters, over the limit of {limits.TEXT_CHARACTERS:,}."
            wrong[name] = error("limit-exceeded", source.at(name), message, "Long text belongs in rules.md.")
    for name, problem in wrong.items():
        del fields[name]
        report.add(problem)


def _count(entry: Entry, report: Report) -> int:
    typed = str(entry.fields.pop("count", "1"))
    if len(typed) < 3 and typed.isdecimal():
        return int(typed)
    count = copies_in(typed)
    if count is None:
        code = "bad-value" if re.fullmatch(r"-\d+", typed) else "wrong-type"
        message = f"'count' must be a whole number, 0 or more, but this is '{typed[:60]}'."
        hint = "Write how many copies to print. Blank means 1."
        no_count = read_as("The column is no count", "count", "")
        hint = advice(f"{hint} If the column is no count, give --column count=.", hint, no_count)
        report.error(code, entry.source.at("count"), message, hint)
        return 1
    if count > limits.COPIES_OF_A_CARD:
        limit = plural(limits.COPIES_OF_A_CARD, "copy", "copies")
        message = f"A count of {count} is over the limit of {limit}."
        hint = "If this column holds ids or serial numbers, give it another heading."
        report.error("limit-exceeded", entry.source.at("count"), message, hint)
        return 1
    return count


def _wrong_origins(cards: list[Card], deck_id: str) -> Iterator[Diagnostic]:
    marked = [card for card in cards if "origin" in card.fields]
    wrong = [card for card in marked if str(card.fields["origin"]).lower() not in ("published", "house")]
    # A deck with no right one means something else by the word, such as where its cards come from.
    diagnostic, wrong = (warning, wrong[:1]) if len(wrong) == len(marked) else (error, wrong)
    for card in wrong:
        message = f"'origin' is never printed, and cannot be '{card.fields['origin']}'."
        hint = "Choose from published or house. To print it, give the field another name."
        yield diagnostic("bad-value", card.at("origin"), message, hint, f"{deck_id}/{card.id}")
