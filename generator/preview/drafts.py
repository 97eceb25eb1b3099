"""Draws single cards as they are being edited, without laying out their deck again."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from generator.components.cards import CardFaces
from generator.diagnostics import Diagnostic, Report
from generator.edit.change import Refusal
from generator.edit.nested_values import is_nested, with_lines
from generator.edit.tables.kept_looks import styled_like
from generator.faces.component import Component
from generator.faces.fingerprint import Fingerprints
from generator.faces.low_ink import LowInk
from generator.layout.context import BuildContext
from generator.model.card import Card, Deck, Typed
from generator.model.game import Game
from generator.model.options import Options
from generator.pipeline.fitting_paper import fitted_to_paper
from generator.pipeline.options import options_for
from generator.preview.pieces import PreviewPiece, piece_of
from generator.read.decks.foreign_markup import read_markup
from generator.read.entries.entry import Entries, Entry


class Draft(NamedTuple):
    piece: PreviewPiece
    faults: list[Diagnostic]


class Drafts:
    """One reading of a game, with what its cards share. For one thread at a time."""

    def __init__(self, game: Game, options: Options, earlier: "Drafts | None" = None) -> None:
        """Start afresh, or from the layouts of `earlier`, whose game differs only in its cards."""
        self.game = game
        self.context: BuildContext = BuildContext(game, options, earlier.context if earlier else None)
        self.faces, self._fingerprints = CardFaces(self.context), Fingerprints()
        self.cards = {deck.item(card): (deck, card) for deck in game.decks for card in deck.cards}

    def warmed(self) -> "Drafts":
        """Work out each deck's design now, so that the first keystroke need not wait for it."""
        for deck in (deck for deck in self.game.decks if deck.cards and not deck.die):
            self.component(deck, deck.cards[0])
        return self

    def component(self, deck: Deck, card: Card, count: int = 1) -> Component:
        component = self.faces.component(deck, card, count)
        return LowInk().component(component) if self.context.options.ink == "low" else component

    def draw(self, deck: Deck, card: Card, like: Card) -> Draft:
        """Draw `card` in the design that `deck`, which is one of this game's, gives its card `like`."""
        if card is not like:
            self.faces.draw_like(card, like)
        count = card.count * self.game.copies_of(deck, self.context.options.players)
        with self.context.report.watch() as faults:
            component = self.component(deck, card, count)
        return Draft(piece_of(component, self._fingerprints, self.game.root), list(faults))


def drafts_as_asked(game: Game, given: Mapping[str, Any]) -> Drafts:
    """Make the drafts of a game that has just been read, with the options of a run and on its paper."""
    options = options_for(game, given)
    return Drafts(fitted_to_paper(game, options.paper)[0], options)


def with_typed(deck: Deck, card: Card, typed: Mapping[str, str]) -> Card:
    """Give a card the values of some fields, as they would be read from its file."""
    values = {name: _as_read(card.fields.get(name, ""), text.strip()) for name, text in typed.items()}
    if deck.settings.markup:
        entries = Entries(card.source, [Entry(values, card.source)], dict(deck.labels))
        read_markup(entries, deck.settings.markup, Report())
    # A new paragraph of its text takes its column's place among the others.
    is_reordered = deck.reading.more_text and values.keys() - card.fields.keys()
    fields = {**dict.fromkeys(deck.labels if is_reordered else (), ""), **card.fields, **values}.items()
    return replace(card, fields={name: it for name, it in fields if it and name not in ("id", "count")})


def _as_read(was: Typed, text: str) -> Typed:
    if isinstance(was, str):
        return styled_like(was, text)
    if not (text and is_nested(was)):
        return [part.strip() for part in text.split(",") if part.strip()]
    try:
        return with_lines(was, text)
    except Refusal:  # The write will say why.
        return was
