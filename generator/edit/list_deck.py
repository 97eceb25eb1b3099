"""Edits the cards of a YAML or JSON file, in any of the shapes that are read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from generator.diagnostics import plural
from generator.edit.change import Refusal
from generator.edit.deck_file import AddCard, CardEdit, CopyCard, DeleteCard, SetField, Written
from generator.edit.list_fields import ListFields, as_typed
from generator.edit.trees.document import Document
from generator.edit.trees.draft import Draft
from generator.edit.trees.nodes import ValuePath
from generator.model.card import Card, Deck, Typed
from generator.read.columns.headings import default_id
from generator.read.decks.combinations import CombinedSource
from generator.read.decks.list_shapes import ABOUT_THE_FILE


@dataclass
class _EntryEdits:
    """All that is asked of one entry of the file, which with `pg_each` is several cards."""

    card: Card
    values: dict[str, str] = field(default_factory=dict)
    followers: list[AddCard | CopyCard] = field(default_factory=list)
    deleted: set[str] = field(default_factory=set)


class ListDeck:
    def __init__(self, raw: bytes, path: Path, deck: Deck) -> None:
        self._document, self._deck = Document(raw, path.suffix), deck
        self._fields = ListFields(self._document, deck)
        self.why_locked = ""
        try:
            self._document.kind(())
        except Refusal as refusal:
            self.why_locked = str(refusal)

    def written(self, card: Card, field: str) -> Written:
        if self.why_locked:
            value = {**card.fields, **card.translations, "count": str(card.count)}.get(field, "")
            return Written(as_typed(value), self.why_locked, True)
        return self._fields.written(card, field)

    def edited(self, edits: Sequence[CardEdit]) -> bytes:
        return self._document.edited(lambda draft: self._make(draft, edits)).raw

    def with_heading(self, field: str, heading: str) -> bytes:
        keys = dict.fromkeys(self._fields.key_path(card, field) for card in self._deck.cards)

        def rename(draft: Draft) -> None:
            for key in filter(None, keys):
                draft.rename(key, heading)

        return self._document.edited(rename).raw

    def _make(self, draft: Draft, edits: Sequence[CardEdit]) -> None:
        cards, entries = self._deck.cards, dict[ValuePath, _EntryEdits]()
        for position, edit in enumerate(edits):
            card = edit[0] or (cards[-1] if cards else None)
            if card is None:
                assert isinstance(edit, AddCard)
                draft.insert(self._empty_list(), position, self._new_entry(edit.fields))
                continue
            entry = entries.setdefault(self._fields.path(card), _EntryEdits(card))
            if isinstance(edit, SetField):
                entry.values[edit.field] = edit.value
            elif isinstance(edit, DeleteCard):
                entry.deleted.add(card.id)
            else:
                entry.followers.append(edit)
        # From the end, so that the paths of the earlier ones hold.
        for path, entry in sorted(entries.items(), key=lambda pair: pair[1].card.source.span, reverse=True):
            for follower in reversed(entry.followers):
                self._follow(draft, path, entry.card, follower)
            if entry.deleted:
                self._delete(draft, path, entry)
            else:
                self._set(draft, path, entry.card, entry.values)

    def _set(self, draft: Draft, path: ValuePath, card: Card, values: Mapping[str, str]) -> None:
        key_field = self._fields.key_field(card)
        for name, text in values.items():
            written = self._fields.written(card, name)
            if name == key_field or written.text == text:
                continue
            if written.is_locked:
                raise Refusal(written.note)
            if not text.strip() and (
                (name == "name" and self._deck.cards[1:]) or (self._fields.is_line(card) and not key_field)
            ):
                raise Refusal(f"A card in this file needs its {name}. To be rid of the card, delete it.")
            steps, value = self._fields.steps(card, name), self._fields.value(card, name, text)
            if (index := self._index_of_paragraph(draft, path, card, name)) is not None:
                draft.insert(path, index, value, str(steps[0]))
            else:
                draft.set((*path, *steps), value)
        if key_field in values:
            draft.rename(path, values[key_field])

    def _index_of_paragraph(self, draft: Draft, path: ValuePath, card: Card, name: str) -> int | None:
        """Place a card's new paragraph before those of later columns, since they print in that order."""
        reading = self._deck.reading
        order = [field for field in reading.columns if field == "text" or field in reading.more_text]
        if name not in order or card.source.child(name):
            return None
        later = order[order.index(name) + 1 :]
        places = (draft.position((*path, *self._fields.steps(card, field))) for field in later)
        return min((place for place in places if place >= 0), default=None)

    def _delete(self, draft: Draft, path: ValuePath, entry: _EntryEdits) -> None:
        if isinstance(entry.card.source, CombinedSource):
            total = self._fields.combinations[entry.card.source.span]
            if len(entry.deleted) < total:
                raise Refusal(
                    f"This is one of {plural(total, 'card')} that `pg_each` makes on line "
                    f"{entry.card.source.span.line}. Delete them all, or change `pg_each` in the file."
                )
        draft.remove(path)
        # A key with an empty mapping would be read as a card of that name.
        if path[1:] and not draft.node(path[:-1]).children:
            draft.set(path[:-1], [])

    def _follow(self, draft: Draft, path: ValuePath, card: Card, edit: AddCard | CopyCard) -> None:
        """Put a new card or a copy straight after an entry."""
        *_, step = path
        values, key_field = dict(edit.fields), self._fields.key_field(card)
        name = None
        if isinstance(step, str):
            name = values.pop(key_field, "") or self._free_key(draft, path, values.get("name", ""))
        if isinstance(edit, CopyCard) and not isinstance(card.source, CombinedSource):
            draft.copy(path, name or "")
            self._set(draft, (*path[:-1], name or int(step) + 1), card, values)
            return
        entry = self._new_entry(values, card)
        if isinstance(edit, CopyCard):
            # One combination is copied as a card by itself.
            own = {**edit.card.fields, **edit.card.translations, "count": str(edit.card.count)}
            if not self._fields.written(card, "count").text:
                del own["count"]
            kept = (one for one in own if one not in values and one != key_field)
            entry = {self._fields.heading(one): own[one] for one in kept} | entry
            entry = dict(sorted(entry.items(), key=lambda pair: pair[0] != self._fields.heading("name")))
        index = draft.position(path) + 1
        draft.insert(
            path[:-1], index, self._as_line(card, entry) if self._fields.is_line(card) else entry, name
        )

    def _new_entry(self, values: Mapping[str, str], beside: Card | None = None) -> dict[str, Typed]:
        """Make a card's keys, spelt and ordered as the other cards have them."""
        fields = self._fields
        names = (name for name in dict.fromkeys([*self._deck.reading.columns, *values]) if values.get(name))
        return {
            fields.heading(name): fields.value(None, name, values[name])
            for name in names
            if not (beside and fields.group(beside, name) == values[name])
        }

    def _as_line(self, beside: Card, entry: dict[str, Typed]) -> Typed:
        for heading in entry:
            name = next((name for name, own in self._deck.reading.columns.items() if own == heading), heading)
            if (written := self._fields.written(beside, name)).is_locked:
                raise Refusal(written.note)
        return next(iter(entry.values()), "")

    def _free_key(self, draft: Draft, path: ValuePath, name: str) -> str:
        stem = default_id(name) or str(path[-1])
        keys = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
        return next(key for key in keys if draft.position((*path[:-1], key)) < 0)

    def _empty_list(self) -> ValuePath:
        """Find the place for the first card."""
        value = self._document.value
        if isinstance(value, dict) and value:
            empty = (key for key in value if not value[key] and key not in ABOUT_THE_FILE)
            return (next(empty, "cards"),)
        return ()
