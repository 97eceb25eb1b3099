"""Finds what names a deck's field, and so would break if the field had another name."""

import re
from collections.abc import Iterator
from contextlib import suppress

from generator.components.cards import CardFaces
from generator.diagnostics import Mistake
from generator.diagnostics.decoding import decode
from generator.edit.open_deck import all_fields, path_of
from generator.layout.context import BuildContext
from generator.model.card import NUMBER_FIELDS, Deck
from generator.model.content_files import FOLDER, LAYOUTS_FOLDER, YAML_SUFFIXES
from generator.model.game import Game
from generator.model.options import Options
from generator.paths import is_inside
from generator.read.columns.headings import field_name
from generator.read.folder import entries
from generator.read.text import read_bytes

_EXPRESSION = re.compile(r"\{[{%]((?:(?!\{[{%]).)*?)[}%]\}", re.DOTALL)


def uses_of(game: Game, deck: Deck, name: str) -> Iterator[str]:
    """Yield, in a designer's words, each thing that calls a field of the deck by this name."""
    spelt = "[ _-]".join(map(re.escape, name.split("_")))
    word = re.compile(rf"(?<!\w){spelt}(?!\w)", re.IGNORECASE)
    # Away from the deck's own cards, `card` is another card, and a bare name is no field.
    of_a_card = re.compile(rf"""(?:(?<!\bcard)\.|["'](?:[^"'()]*\W)??){spelt}(?!\w)""", re.IGNORECASE)
    of_the_deck = re.compile(rf"\b{re.escape(deck.id)}\b")
    if game.is_rule_field(name) or (deck.die and name in NUMBER_FIELDS):
        yield "the rules by which the deck is printed"
    if name in _read_by_layouts(game, deck):
        yield "the deck's layout"
    for check in game.settings.checks:
        is_own = deck.id in (check.each, check.deck)
        words = " ".join([check.words, *_EXPRESSION.findall(check.message)])
        if word.search(words) and (is_own or of_the_deck.search(words)):
            yield f"the check on line {check.source.span.line} of game.yaml"
    for other in (*game.decks, *game.tables):
        for card in other.cards:
            expressions = _EXPRESSION.findall("\n".join(map(str, all_fields(card).values())))
            if any(map((word if other is deck else of_a_card).search, expressions)):
                yield f"a look-up on '{card.name[:40]}'"
    for file, text in _other_texts(game):
        is_layout = file.startswith(f"{LAYOUTS_FOLDER.stem}/")
        for found in _EXPRESSION.finditer(text):
            if of_a_card.search(found[1]) and (not is_layout or of_the_deck.search(found[1])):
                line = text.count("\n", 0, found.start()) + 1
                yield f"a look-up on line {line} of {file}"


def _read_by_layouts(game: Game, deck: Deck) -> set[str]:
    faces = CardFaces(BuildContext(game, Options()))
    kinds = {(str(it.fields.get("layout")), str(it.fields.get("back_layout"))): it for it in deck.cards}
    layouts = {faces.layout(deck, card, back) for card in kinds.values() for back in (False, True)}
    needs = (need for layout in layouts if layout for need in layout.root.needs)
    return {field_name(need[1]) for need in needs if need[0] == "card" and need[1:]}


def _other_texts(game: Game) -> Iterator[tuple[str, str]]:
    """Yield the name and text of each file, other than a deck's, that may hold look-ups."""
    folders = [game.root / file.stem for file in game.files if file.suffixes == FOLDER]
    decks = {path_of(deck) for deck in (*game.decks, *game.tables) if not deck.markdown}
    is_lone = any(deck.reading.is_lone for deck in game.decks)
    for folder in () if is_lone else (game.root, *folders):
        for path in entries(folder) if folder.is_dir() else ():
            is_text = path.suffix.lower() in (*YAML_SUFFIXES, ".md", ".po")
            if is_text and path not in decks and is_inside(path, game.root):
                with suppress(Mistake, UnicodeError):
                    yield path.relative_to(game.root).as_posix(), decode(read_bytes(path))[0]
