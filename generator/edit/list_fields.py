"""Finds where a card's fields are written in a YAML or JSON file, and says what editing each would do."""

from collections import Counter
from functools import cached_property

from generator.diagnostics import Span, listed, plural
from generator.edit.change import Refusal
from generator.edit.deck_file import Written
from generator.edit.nested_values import as_lines, is_nested, with_lines
from generator.edit.trees.document import Document
from generator.edit.trees.nodes import ValuePath
from generator.model.card import STANDARD_FIELDS, Card, Deck, Typed, is_translation_field
from generator.read.decks.combinations import CombinedSource

_NAMED_FOLLOWERS = 3
_ONLY_A_LINE = "Each card in this file is one line, with no room for more. Write each as `name: ...` first."


def as_typed(value: Typed) -> str:
    """Show a value in a field. A list is parted by commas or, if its items have those, by lines."""
    if isinstance(value, str):
        return value.strip()
    if is_nested(value):
        return as_lines(value)
    return ("\n" if _has_commas(value) else ", ").join(str(item).strip() for item in value)


def _has_commas(value: Typed) -> bool:
    return isinstance(value, list) and any("," in item for item in value)


class ListFields:
    def __init__(self, document: Document, deck: Deck) -> None:
        self._document, self._deck = document, deck
        self._paths: dict[Span, ValuePath] = {}

    def path(self, card: Card) -> ValuePath:
        return self._path_at(card.source.span)

    def is_line(self, card: Card) -> bool:
        return self._document.kind(self.path(card)) == "text"

    def key_field(self, card: Card) -> str:
        """Name the field that is written as the key over the card, if one is."""
        path = self.path(card)
        for name, heading in self._deck.reading.columns.items() if isinstance(path[-1], str) else ():
            if heading.lower() in ("name", "id") and self._place(card, name) == path:
                return name
        return ""

    def group(self, card: Card, field: str) -> str | None:
        """Give the key of the list that a card is in, if that is this field's value."""
        place, path = self._place(card, field), self.path(card)
        return str(place[-1]) if place and place != path and place == path[: len(place)] else None

    def key_path(self, card: Card, field: str) -> ValuePath | None:
        """Give the path of the key under which a card has a field, if it has it. Raises Refusal."""
        if isinstance(card.source, CombinedSource) and field in card.source.children:
            raise Refusal(f"`pg_each` on line {card.source.span.line} names this. Rename it in the file.")
        place = self._place(card, field)
        if place and (place == self.path(card) or self.group(card, field) is not None):
            raise Refusal("The cards are listed by this column, so the file has no key to rename.")
        return place

    def heading(self, field: str) -> str:
        """Spell a field's key as the other cards do."""
        if field in self._deck.reading.columns:
            return self._deck.reading.columns[field]
        if is_translation_field(field):
            code, _, name = field.removeprefix("pg_").partition(":")
            return f"{self.heading(name)}_{code}"
        return field

    def steps(self, card: Card, field: str) -> ValuePath:
        """Give the way from a card's entry to a field's value, whether it has one yet or not."""
        if self.is_line(card):
            return ()
        place = self._place(card, field)
        return (place[-1] if place and self.group(card, field) is None else self.heading(field),)

    def value(self, card: Card | None, field: str, text: str) -> Typed:
        """Turn what was typed into what the file is to hold."""
        old = self._document.get((*self.path(card), *self.steps(card, field))) if card else None
        if old and is_nested(old):
            return with_lines(old, text) if text and as_lines(old) else text
        if isinstance(old, list) or (not old and text and field in self._lists):
            parts = text.split("\n" if "\n" in text or _has_commas(old or "") else ",")
            items = [part.strip() for part in parts if part.strip()]
            stored = {
                item.strip(): item for item in old or () if isinstance(item, str) and isinstance(old, list)
            }
            return [stored.get(item, item) for item in items]
        # A block of text keeps its last line end, and so its `|`.
        return text + "\n" * (isinstance(old, str) and old.endswith("\n") and text[-1:] not in "\n")

    def written(self, card: Card, field: str) -> Written:
        path, line = self.path(card), card.source.span.line
        is_combined = isinstance(card.source, CombinedSource)
        if is_combined and field in card.source.children:
            value = {**card.fields, **card.translations, "id": card.id, "count": str(card.count)}.get(
                field, ""
            )
            return Written(as_typed(value), f"`pg_each` on line {line} chooses this. Change it there.", True)
        if field == self.key_field(card):
            return Written(str(path[-1]).strip())
        if (group := self.group(card, field)) is not None:
            return Written(group, "This is the name of the list that the card is in.", self.is_line(card))
        if self.is_line(card) and not card.source.child(field):
            return Written("", _ONLY_A_LINE, True)
        value = self._document.get(path := (*path, *self.steps(card, field))) or ""
        note = self._sharing(card, path)
        if is_combined:
            cards = plural(self.combinations[card.source.span], "card")
            note = f"An edit changes all {cards} that `pg_each` makes on line {line}. {note}".strip()
        return Written(as_typed(value), note)

    @cached_property
    def combinations(self) -> Counter[Span]:
        """How many cards each entry makes."""
        return Counter(card.source.span for card in self._deck.cards)

    def _sharing(self, card: Card, path: ValuePath) -> str:
        origin = self._document.origin(path)
        if origin.kind == "own" or (origin.kind != "anchor" and self._document.get(path) is None):
            return ""
        if origin.kind != "anchor":
            source = f"&{origin.anchor}" if origin.anchor else "`<<`"
            return f"This comes from {source} on line {origin.line}. An edit changes only this card."
        names = list(dict.fromkeys(self._owner(use) for use in origin.uses))
        if len(names) > _NAMED_FOLLOWERS + 1:
            names[_NAMED_FOLLOWERS:] = [f"{len(names) - _NAMED_FOLLOWERS:,} others"]
        return f"This is shared as &{origin.anchor}. An edit also changes {listed(names)}."

    def _owner(self, path: ValuePath) -> str:
        cards = (self._cards.get(path[:length]) for length in range(len(path), 0, -1))
        return f"'{next((card.name for card in cards if card), str(path[0]))[:40]}'"

    @cached_property
    def _cards(self) -> dict[ValuePath, Card]:
        return {self.path(card): card for card in reversed(self._deck.cards)}

    @cached_property
    def _lists(self) -> set[str]:
        """The fields that are a list on most of the cards that have them."""
        votes = Counter[str]()
        for card in self._deck.cards:
            for name, value in (*card.fields.items(), *card.translations.items()):
                votes[name] += 1 if isinstance(value, list) and not is_nested(value) else -1
        return {name for name in votes if votes[name] > 0} - (STANDARD_FIELDS - {"cost", "type"})

    def _place(self, card: Card, field: str) -> ValuePath | None:
        """Give the path at which a field is written, which through an alias is in another entry."""
        source = card.source.child(field)
        return self._path_at(source.key) if source else None

    def _path_at(self, span: Span) -> ValuePath:
        if span not in self._paths:
            self._paths[span] = self._document.path_at(span)
        return self._paths[span]
