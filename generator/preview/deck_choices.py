"""Describes a game's and a deck's settings, with the choices that the Design tab offers for them."""

from generator.components.cards import CardFaces
from generator.components.deck_design.decks import guessed_sorting
from generator.components.deck_design.sorting import TAB
from generator.edit.open_deck import all_fields
from generator.edit.settings import columns_of, theme_note
from generator.edit.tabs import tabs_of
from generator.geometry import CARD_SIZES
from generator.layout.context import BuildContext
from generator.model.card import Deck, is_control_field
from generator.model.deck_settings import SIZES
from generator.model.game import Game
from generator.model.kinds import DECK_KINDS
from generator.model.options import Options
from generator.pipeline.sample_cards import varied_cards
from generator.pipeline.themes import own_themes
from generator.preview.pieces import Plain
from generator.read.bundled_layouts import bundled_themes
from generator.read.columns.headings import field_called
from generator.versions.wording import plain_value

_SAMPLE_CARDS, _SAMPLE_VALUES, _SAMPLE_LETTERS = 8, 3, 80
_NEVER_A_KIND = ("name", "text", "flavor", "icon", "art", "color", "back_text", "back_art")


def game_choices(game: Game) -> Plain:
    themes = bundled_themes() | own_themes(game, None)
    of_cards = [deck for deck in game.decks if deck.is_cards and deck.cards]
    shown = [deck for deck in of_cards if deck.settings.layout in (None, *themes)] or of_cards
    return {
        # The decks on which a theme shows best, each with a card.
        "themedDecks": {deck.id: deck.item(deck.cards[0]) for deck in shown},
        "title": game.title,
        "theme": game.settings.theme,
        "themes": [{"name": name, "about": about} for name, about in themes.items()],
        "themeNote": theme_note(game),
    }


def deck_choices(game: Game, deck: Deck) -> Plain:
    settings = deck.settings
    named = CARD_SIZES if deck.is_cards else {} if deck.shape else SIZES
    return {
        "id": deck.id,
        "size": settings.size or "",
        "usualSize": DECK_KINDS[settings.kind_name].size,
        "sizes": {name: size.in_mm() for name, size in named.items()},
        "landscape": settings.landscape,
        "canTurn": settings.landscape or deck.trim.width != deck.trim.height,
        "icons": settings.icons not in (None, "none"),
        "listedIcons": len(settings.icons) if isinstance(settings.icons, dict) else 0,
        "markup": settings.markup == "html",
        "link": settings.link or "",
        "tabs": [{"name": tab, "isRead": tab in deck.reading.sheets} for tab in tabs_of(deck)],
        "columns": _columns(game, deck),
        "samples": list(dict.fromkeys(deck.item(card) for _, card in varied_cards([deck], _SAMPLE_CARDS))),
        **_coloring(game, deck),
    }


def _columns(game: Game, deck: Deck) -> list[Plain]:
    written = [{**all_fields(card), "id": card.id, "count": str(card.count)} for card in deck.cards]
    columns = []
    for heading, field, meaning, is_guess in columns_of(game, deck):
        values = dict.fromkeys(plain_value(card[field]) for card in written if field in card)
        samples = [value[:_SAMPLE_LETTERS] for value in list(values)[:_SAMPLE_VALUES]]
        columns.append({"heading": heading, "meaning": meaning, "isGuess": is_guess, "samples": samples})
    return columns


def _coloring(game: Game, deck: Deck) -> Plain:
    """List the fields that could colour the cards, and give the one that is chosen or else guessed."""
    roles = {own: role for card in deck.cards for role, own in card.stand_ins.items()}
    never = (*_NEVER_A_KIND, *deck.reading.more_text)
    fields = {
        field: label or field
        for field, label in deck.labels.items()
        if not is_control_field(field) and roles.get(field, field) not in never
    }
    fields |= {TAB: "The workbook's sheet"} if deck.reading.named_sheets else {}
    guess = guessed_sorting(deck, CardFaces(BuildContext(game, Options())).stats(deck)).field
    owns = {role: own for own, role in roles.items()}
    chosen = deck.settings.color_by or ""
    return {
        "colorFields": list(fields.items()),
        "colorGuess": fields.get(owns.get(guess, guess), guess),
        "color_by": chosen and (field_called(chosen, deck) or chosen),
    }
