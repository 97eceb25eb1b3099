"""Reads an edited deck back, and refuses the edit unless it did just what was asked."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from generator.diagnostics import Report, plural
from generator.edit.card_requests import tidy
from generator.edit.change import Refusal
from generator.edit.deck_file import AddCard, CardEdit, CopyCard, DeckFile, DeleteCard, SetField
from generator.edit.open_deck import all_fields, open_deck, read_again
from generator.model.card import Card, Deck
from generator.model.game import Game


@dataclass(eq=False)
class _Expected:
    """A card that the deck must have afterwards: as one that it had, if any, but for some values."""

    like: Card | None
    values: dict[str, str] = field(default_factory=dict)
    is_deleted: bool = False
    followers: list["_Expected"] = field(default_factory=list)


def ids_after(game: Game, deck: Deck, file: DeckFile, edits: Sequence[CardEdit], raw: bytes) -> list[str]:
    """Give the id that each edit's card has in `raw`. Raises Refusal."""
    report = Report()
    after = read_again(game, deck, raw, report)
    expected, subjects = _expected(deck, edits)
    if after.reading.content is None or (report.has_errors and not after.cards and expected):
        raise Refusal(f"The deck could not be read after that. {_new_problem(game, deck, report)}")
    _refuse_new_meanings(deck, after)
    if more := len(after.cards) - len(expected):
        what = f"{'gain' if more > 0 else 'lose'} {plural(abs(more), 'card')}"
        hint = _new_problem(game, deck, report)
        raise Refusal(f"The deck would {what} by mistake, so this is not saved. {hint}")
    new_file = open_deck(after) if after.cards else file
    renamed = _by_heading(after)
    fields = {name: renamed.get(heading, name) for heading, name in _by_heading(deck).items()}
    for one, card in zip(expected, after.cards, strict=True):
        _compare(one, file, card, new_file, fields)
    ids = {one: card.id for one, card in zip(expected, after.cards, strict=True)}
    return [ids.get(one, "") for one in subjects]


def _expected(deck: Deck, edits: Sequence[CardEdit]) -> tuple[list[_Expected], list[_Expected]]:
    """List the cards that there must be, in order; and the card of each edit."""
    old = {card.id: _Expected(card) for card in deck.cards}
    start = _Expected(None, is_deleted=True)
    # The cards of a combination are one entry, and a new card follows them all.
    last_of_entry = {card.source.span: old[card.id] for card in deck.cards if card.source.children}
    subjects = []
    for edit in edits:
        match edit:
            case SetField(card, name, value):
                (subject := old[card.id]).values[name] = value
            case DeleteCard(card):
                (subject := old[card.id]).is_deleted = True
            case AddCard(before, fields) | CopyCard(before, fields):
                subject = _Expected(before if isinstance(edit, CopyCard) else None, dict(fields))
                before = before or next(reversed(deck.cards), None)
                leader = last_of_entry.get(before.source.span, old[before.id]) if before else start
                leader.followers.append(subject)
        subjects.append(subject)
    in_order = (one for leader in (start, *old.values()) for one in (leader, *leader.followers))
    return [one for one in in_order if not one.is_deleted], subjects


def _new_problem(game: Game, deck: Deck, report: Report) -> str:
    """Give the first problem in `report` that the deck did not have before, with its place."""
    read_again(game, deck, deck.reading.content or b"", before := Report())
    known = {one.message for one in before}
    for one in report:
        if one.severity != "note" and one.message not in known:
            return f"{'Row' if one.span.sheet else 'Line'} {one.span.line}: {one.message} {one.hint}".strip()
    return "A card needs a name or text, and its row must not look like headings or a total."


def _by_heading(deck: Deck) -> dict[tuple[str, int], str]:
    """Give the field of each heading, numbered since headings may repeat."""
    seen, fields = Counter[str](), {}
    for name, label in deck.reading.columns.items():
        seen[label or name] += 1
        fields[label or name, seen[label or name]] = name
    return fields


def _meanings(deck: Deck) -> dict[tuple[str, int], str]:
    """Say what each heading is read as, of the columns that hold anything."""
    used = {name for card in deck.cards for name in all_fields(card)} | {"id", "count"}
    roles = {own: role for card in deck.cards for role, own in card.stand_ins.items()}
    return {heading: roles.get(name, name) for heading, name in _by_heading(deck).items() if name in used}


def _refuse_new_meanings(before: Deck, after: Deck) -> None:
    now = _meanings(after)
    for label, meaning in _meanings(before).items():
        if now.get(label, meaning) != meaning:
            raise Refusal(
                f"That would have the column '{label[0]}' read as {now[label]}, and no longer as {meaning}. "
                "Say what the column means first, in the deck's `columns`."
            )


def _compare(one: _Expected, old: DeckFile, card: Card, new: DeckFile, fields: Mapping[str, str]) -> None:
    like = one.like
    if like and not one.values and like.count == card.count and all_fields(like) == all_fields(card):
        return
    for name in {**fields, **one.values}:
        was, now = old.written(like, name) if like else None, new.written(card, fields.get(name, name))
        if name in one.values:
            # A list is shown with the same gap between all its items, however they were typed.
            is_list = isinstance(all_fields(card).get(fields.get(name, name), []), list)
            if tidy(now.text) != one.values[name] and not (
                is_list and _items(now.text) == _items(one.values[name])
            ):
                raise Refusal(f"The file cannot hold that: the {name} would be read as '{now.text[:80]}'.")
        # A value with a note is shared, and may follow another.
        elif tidy(now.text) != tidy(was.text if was else "") and not (now.note or (was and was.note)):
            raise Refusal(f"That would also change the {name} of '{card.name[:60]}', so it is not saved.")


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.replace("\n", ",").split(",") if item.strip()]
