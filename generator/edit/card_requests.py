"""Turns the page's edits, which are plain JSON, into edits to the cards of a deck."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from functools import cached_property
from itertools import count
from typing import Any

from generator import limits
from generator.edit.change import ChangedMeanwhile, Refusal
from generator.edit.deck_file import AddCard, CardEdit, CopyCard, DeckFile, DeleteCard, SetField
from generator.edit.nested_values import is_nested
from generator.edit.open_deck import all_fields
from generator.edit.table_deck import TableDeck
from generator.model.card import Card, Deck
from generator.read.columns.headings import default_id, field_name

_NOT_TEXT = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufeff\ufffd-\uffff]")
# Fewer cards than this may well agree by chance.
_SEVERAL = 3
_MALFORMED = "This edit is not one that the page makes. Load the page again."


def tidy(text: str) -> str:
    """Give text as it is read from any file."""
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n")).strip()


class CardRequests:
    """Reads one list of edits. Each names cards by the ids that they had before the first."""

    def __init__(self, deck: Deck, file: DeckFile) -> None:
        self._deck, self._file = deck, file
        self._cards = {card.id: card for card in deck.cards}
        self._set: dict[tuple[str, str], str] = {}
        # Who has each id, in words.
        self._owners = {card.id: f"The card '{card.name[:60] or card.id[:60]}'" for card in deck.cards}
        # An id that is made up also keeps clear of the empty rows that are numbered ahead.
        self._taken = set(self._cards)
        if isinstance(file, TableDeck) and "id" in deck.reading.columns:
            places = file.other_rows.places
            self._owners |= {one: f"A row that is not printed, {place}," for one, place in places.items()}
            self._taken.update(places, file.other_rows.numbered.values())
        self._names = {default_id(card.name) for card in deck.cards}

    def read(self, edit: Any) -> CardEdit:
        match edit:
            case {"do": "set", "card": str(card_id), "field": str(name), "was": str(was), "value": value}:
                card, field = self._card(card_id), self._field(name)
                self._expect(card, field, was)
                if (written := self._file.written(card, field)).is_locked:
                    raise Refusal(written.note)
                self._set[card.id, field] = text = _text(value)
                if field == "id" and text != card.id:
                    self._take(text)
                    self._owners.pop(card.id, None)
                return SetField(card, field, text)
            case {"do": "add"} if isinstance(after := edit.get("after"), str | None):
                card_before = self._card(after) if after else None
                return AddCard(card_before, self._new_fields(edit, None, card_before))
            case {"do": "copy", "card": str(card_id)}:
                return CopyCard(card := self._card(card_id), self._new_fields(edit, card))
            case {"do": "delete", "card": str(card_id), "was": dict(values)}:
                card = self._card(card_id)
                for field in self._deck.reading.columns:
                    self._expect(card, field, values.get(field, ""))
                del self._cards[card_id]
                return DeleteCard(card)
        raise Refusal(_MALFORMED)

    def _card(self, card_id: str) -> Card:
        if card_id not in self._cards:
            raise ChangedMeanwhile(f"The deck no longer has a card '{card_id[:60]}'.")
        return self._cards[card_id]

    def _field(self, name: str) -> str:
        """Find the field that a name means: `text` may stand in a column of another name."""
        deck = self._deck
        if name in deck.reading.columns:
            return name
        field = field_name(_text(name))
        if not field or len(field) > 100 or field == "pg_each":
            raise Refusal(f"'{name[:60]}' cannot be the name of a field here.")
        stand_in = next((card.stand_ins[field] for card in deck.cards if field in card.stand_ins), field)
        return stand_in if stand_in in deck.reading.columns else deck.aliases.get(field, field)

    def _expect(self, card: Card, field: str, was: object) -> None:
        if not isinstance(was, str):
            raise Refusal(_MALFORMED)
        now = tidy(self._file.written(card, field).text)
        if tidy(was) not in (now, self._set.get((card.id, field))):
            raise ChangedMeanwhile(f"The {field} of '{card.name[:60]}' has been changed to '{now[:80]}'.")

    def _take(self, card_id: str) -> None:
        if owner := self._owners.get(card_id):
            raise Refusal(f"{owner} has the id '{card_id[:60]}'. Give each card its own.")
        if card_id:
            self._owners[card_id] = "Another of these cards"
            self._taken.add(card_id)

    def _new_fields(
        self, edit: Mapping[str, Any], original: Card | None, after: Card | None = None
    ) -> dict[str, str]:
        """Give a new card's fields, with a name and an id that no other card has."""
        given = edit.get("fields") or {}
        if not isinstance(given, dict) or not all(isinstance(name, str) for name in given):
            raise Refusal(_MALFORMED)
        fields = {self._field(name): _text(value) for name, value in given.items()}
        columns = self._deck.reading.columns
        if not fields.get("name") and ("name" in columns or not columns):
            name = self._file.written(original, "name").text.strip() if original else "New card"
            fields["name"] = name and _free(name, " ", self._names)
        elif not original and not any(fields.values()):
            fields[self._field("text") if self._field("text") in columns else next(iter(columns))] = (
                "New card"
            )
        fields = fields if original else self._shared | fields
        # A name alone, among rows with counts, would be taken for a title.
        last = next(reversed(self._deck.cards), None)
        is_counted = "count" in self._deck.reading.guesses or (
            last and self._file.written(last, "count").text
        )
        if is_counted and not original:
            fields["count"] = fields.get("count") or "1"
        self._names.add(default_id(fields.get("name", "")))
        if fields.get("id"):
            self._take(fields["id"])
        elif "id" in columns and (original is None or self._file.written(original, "id").text):
            ahead = "" if original else self._id_ahead(after or last)
            fields["id"] = ahead or self._free_id(fields.get("name", ""), original)
            self._take(fields["id"])
        return fields if original else {field: value for field, value in fields.items() if value}

    @cached_property
    def _shared(self) -> dict[str, str]:
        """The values that every card has. One card without them may change how all are laid out."""
        if len(self._deck.cards) < _SEVERAL:
            return {}
        *others, last = ({**all_fields(card), "count": card.count} for card in self._deck.cards)
        flat = {field: value for field, value in last.items() if not is_nested(value)}
        same = (field for field, value in flat.items() if all(one.get(field) == value for one in others))
        written = {
            field: self._file.written(self._deck.cards[-1], field) for field in same if field != "name"
        }
        return {field: tidy(one.text) for field, one in written.items() if one.text and not one.is_locked}

    def _id_ahead(self, after: Card | None) -> str:
        """Give the id of the first empty, numbered row below a card. The new card then fills that row."""
        ids = self._file.ids_ahead(after) if after and isinstance(self._file, TableDeck) else ()
        return next((one for one in ids if one not in self._owners), "")

    def _free_id(self, name: str, original: Card | None) -> str:
        """Go on with the deck's numbering, as from C09 to C10, or else make an id from the name."""
        like = original or next(reversed(self._deck.cards), None)
        if like and (found := re.fullmatch(r"(\D*)([0-9]{1,9})", self._file.written(like, "id").text)):
            ids = (f"{found[1]}{number:0{len(found[2])}}" for number in count(int(found[2])))
            return next(one for one in ids if one not in self._taken)
        return _free(default_id(name) or "card", "_", self._taken)


def _free(name: str, gap: str, taken: Collection[str]) -> str:
    found = re.fullmatch(rf"(?s)(.+){gap}([1-9][0-9]{{0,2}})", name)
    stem, last = (found[1], int(found[2])) if found else (name, 1)
    names = (f"{stem}{gap}{number}" if number > last else name for number in count(last))
    return next(one for one in names if default_id(one) not in taken)


def as_heading(typed: object) -> str:
    """Give a column's heading on one line. Raises Refusal."""
    heading = " ".join(_text(typed).split())
    if not any(map(str.isalnum, heading)) or len(heading) > 100 or field_name(heading) == "pg_each":
        raise Refusal(f"'{heading[:60]}' cannot be the heading of a column here.")
    return heading


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise Refusal(_MALFORMED)
    if len(value) > limits.TEXT_CHARACTERS:
        raise Refusal(f"The text is over the limit of {limits.TEXT_CHARACTERS:,} characters.")
    if found := _NOT_TEXT.search(text := tidy(value)):
        raise Refusal(f"U+{ord(found[0]):04X} is not text. Delete this character.")
    return text
