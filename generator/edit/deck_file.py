"""What the file of a deck can be asked, whatever its format."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from generator.model.card import Card


class Written(NamedTuple):
    """One field of one card, as its file has it."""

    text: str = ""
    # Where it comes from, if not from the card's own place: an alias, a combination, a merged cell.
    note: str = ""
    # Whether it cannot be edited. The note then says why.
    is_locked: bool = False


class SetField(NamedTuple):
    """Give a field a value. An empty one clears it, and a field that the deck lacks is added."""

    card: Card
    field: str
    value: str


class AddCard(NamedTuple):
    # None is the end of the deck.
    after: Card | None
    fields: Mapping[str, str]


class CopyCard(NamedTuple):
    """Put a copy straight after a card, with other values for some fields."""

    card: Card
    fields: Mapping[str, str]


class DeleteCard(NamedTuple):
    card: Card


CardEdit = SetField | AddCard | CopyCard | DeleteCard


class DeckFile(Protocol):
    """A file's bytes, with the deck that was read from them. Fields include `id` and `count`."""

    # Why nothing in it can be edited, if so.
    why_locked: str

    def written(self, card: Card, field: str) -> Written: ...

    def edited(self, edits: Sequence[CardEdit]) -> bytes:
        """Give the file's bytes after all the edits, which name cards as they were read. Raises Refusal."""
        ...

    def with_heading(self, field: str, heading: str) -> bytes:
        """Give the file's bytes with another heading, or key, for a field. Raises Refusal."""
        ...
