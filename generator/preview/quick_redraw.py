"""Draws just the cards that a save edited, before the rest of the game is laid out and checked."""

from collections.abc import Collection, Mapping, Set
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.diagnostics import has_errors
from generator.model.card import Card, Deck
from generator.model.game import Game
from generator.pipeline.fitting_paper import fitted_to_paper
from generator.pipeline.options import options_for
from generator.pipeline.overrides import read_as_asked
from generator.preview.drafts import Draft, Drafts, with_typed
from generator.preview.one_card import with_one_card_read
from generator.preview.page_state import PageState, has_emptied_file
from generator.preview.pictures import PngCache

# With more, the whole game is hardly slower.
_MOST_CARDS = 8


class QuickRedraw:
    """Redraws edited cards, in the painting thread. While only decks are saved, it keeps its `drafts`."""

    def __init__(self, path: Path, given: Mapping[str, Any], pictures: PngCache) -> None:
        self._path, self._given, self._pictures = path, given, pictures
        self.kept: Drafts | None = None

    def drafts(self) -> Drafts:
        """The layouts and designs of the game as it is now, but for edits to single cards."""
        if self.kept is None:
            game = self._read()[0]
            self.kept = Drafts(game, options_for(game, self._given))
        return self.kept

    def typed(self, last: PageState, item: str, fields: Mapping[str, str]) -> Draft | None:
        """Draw a card with values that are not yet in its file."""
        deck = last.game and last.game.deck(item.partition("/")[0])
        card = deck and next((card for card in deck.cards if deck.item(card) == item), None)
        if not (deck and card):
            return None
        return self._draw(deck, with_typed(deck, card, fields), deck.cards.index(card))

    def redraw(self, last: PageState, saved: Set[Path], open_items: Collection[str]) -> PageState | None:
        """Redraw the edited cards, or else those that are open. None leaves it all to the full reading."""
        are_decks = last.game is not None and saved <= _deck_files(last.game)
        if not are_decks:
            self.kept = None
        if last.game is None or not (open_items or saved & _deck_files(last.game)):
            return None
        game = with_one_card_read(last.game, *saved) if are_decks and len(saved) == 1 else None
        if game is None:
            game, is_sound = self._read()
            if not is_sound or has_emptied_file(game, last):
                return None
        # A system words its cards' rules as the game is read.
        if self.kept is None or game.systems or _outline(self.kept.game) != _outline(game):
            self.kept = Drafts(game, options_for(game, self._given), self.kept)
        before = {deck.item(card): card for deck in last.game.decks for card in deck.cards}
        cards = {deck.item(card): (deck, card, n) for deck in game.decks for n, card in enumerate(deck.cards)}
        edited = [item for item, (_, card, _) in cards.items() if before.get(item) != card]
        edited += [item for item in open_items if item in cards and not are_decks]
        if len(edited) > _MOST_CARDS:
            return None
        pieces = dict(last.pieces)
        for item in edited:
            draft = self._draw(*cards[item])
            if draft is None or has_errors(draft.faults):
                return None
            pieces[item] = draft.piece
            # The page is about to ask for this, and the full reading would slow it.
            front, shown = draft.piece.plain["front"], last.pieces.get(item)
            if shown and (dpi := self._pictures.last_dpi(shown.plain["front"])):
                self._pictures.png(front, draft.piece.sources[front], dpi)
        in_order = [*cards, *(item for item in pieces if item not in before)]
        return replace(last, game=game, pieces={item: pieces[item] for item in in_order if item in pieces})

    def _read(self) -> tuple[Game, bool]:
        game, report = read_as_asked(self._path, self._given)
        return fitted_to_paper(game, options_for(game, self._given).paper)[0], not has_errors(report)

    def _draw(self, deck: Deck, card: Card, index: int) -> Draft | None:
        drafts = self.drafts()
        known = drafts.game.deck(deck.id)
        if not (known and known.cards):
            return None
        # A card that is new, or has a new name, is drawn like the one that was in its place.
        item, place = deck.item(card), min(index, len(known.cards) - 1)
        like = drafts.cards[item][1] if item in drafts.cards else known.cards[place]
        return drafts.draw(known, card, like)


def _outline(game: Game) -> list[object]:
    """What a game's cards cannot be drawn singly without."""
    return [(deck.id, deck.labels, deck.aliases, bool(deck.cards)) for deck in game.decks]


def _deck_files(game: Game) -> set[Path]:
    return {Path(deck.source.span.file).resolve() for deck in game.decks if deck.cards}
