"""Makes a game from a cards file: a copy of it and its art, and a game.yaml with the guesses."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from generator.assets.collection import Assets
from generator.assets.game_files import files_in
from generator.assets.images import Images
from generator.checks.run import final_diagnostics
from generator.diagnostics import ContentError, Diagnostic, Mistake, Report, UsageError
from generator.model import bundled_systems
from generator.model.card import Deck
from generator.model.content_files import GAME_FILE, LAYOUTS_FOLDER, YAML_SUFFIXES
from generator.model.game import Game
from generator.model.options import Options
from generator.model.settings import FORMAT
from generator.paths import ART_SUFFIXES, FONT_SUFFIXES, is_inside
from generator.pipeline.overrides import read_as_asked
from generator.pipeline.placeholder_icons import placeholders
from generator.pipeline.reading import read_game
from generator.read.games import find_games
from generator.writing.new_files import write_new

# YAML takes no key much longer. A card that would need one stays on `auto`.
_LONGEST_KEY = 150
# What a lone file's cards are drawn with, if it lies beside them.
_FOLDERS = {
    "fonts": (*FONT_SUFFIXES, ".txt"),
    LAYOUTS_FOLDER.stem: YAML_SUFFIXES,
    "art": ART_SUFFIXES,
}


def files_from_cards(
    file: Path, title: str, given: Mapping[str, Any]
) -> tuple[dict[str, bytes], list[Diagnostic]]:
    """Return the new game's files by name, and what was found in reading the cards."""
    if find_games(file) != [file]:
        raise UsageError(f"{file} is a game already. Copy its folder instead.")
    game, problems = read_as_asked(file, {**given, "icons": None})
    found, deck, root = final_diagnostics(game, Options(), problems), game.decks[0], file.parent
    if not deck.cards and found:
        raise ContentError(found)
    beside = [path for name, suffixes in _FOLDERS.items() for path in files_in(root / name, suffixes)]
    pictures = _pictures(deck, Assets(game, Report()).images)
    assets = [path for path in (*beside, *pictures) if is_inside(path, root) and path.is_file()]
    # Under these names it would be read a second time, as something else.
    taken = {each.stem for system in bundled_systems.SYSTEMS for each in system.files}
    name = f"cards{file.suffix}" if file.stem.lower() in taken else file.name
    settings = _settings(game, name, title or game.title)
    files = {GAME_FILE.pattern: settings.encode(), name: file.read_bytes()}
    files |= {path.resolve().relative_to(root.resolve()).as_posix(): path.read_bytes() for path in assets}
    if given.get("icons") == "auto":
        files[GAME_FILE.pattern] += _icons_key(files).encode()
    return files, found


def _pictures(deck: Deck, images: Images) -> Iterator[Path]:
    for card in deck.cards:
        for role in ("art", "back_art", "icon"):
            if name := card.fields.get(card.stand_ins.get(role, role)):
                with suppress(Mistake):
                    yield images.find(str(name))


def _settings(game: Game, source: str, title: str) -> str:
    deck = game.decks[0]
    settings, reading = deck.settings, deck.reading
    lines = [f"format: {FORMAT}", f"title: {_as_yaml(title)}"]
    if "theme" in game.settings.model_fields_set:
        lines.append(f"theme: {_as_yaml(game.settings.theme)}")
    lines += ["", "decks:", "  cards:"]
    lines += [f"    source: {_as_yaml(source)}", f"    size: {_as_yaml(settings.size or 'poker')}"]
    if reading.sheets:
        lines.append(f"    sheet: {_as_yaml(reading.sheets)}")
    if settings.markup:
        lines.append(f"    markup: {settings.markup}")
    columns = {**reading.guesses, **settings.columns}
    lines += ["    # Each field, and the heading of its column. '' says that no column is that field."]
    lines += ["    columns:" if columns else "    columns: {}"]
    lines += [f"      {_as_yaml(field)}: {_as_yaml(headings)}" for field, headings in columns.items()]
    return "\n".join([*lines, ""])


def _icons_key(files: dict[str, bytes]) -> str:
    """Write out each placeholder, under the card's name or, if it has none of its own, its id."""
    # Ids can change once the guesses are written down, so the new game is read as it will be.
    with TemporaryDirectory(prefix="pressgang-") as scratch:
        write_new(Path(scratch), files)
        game = read_game(Path(scratch))[0]
        deck = game.decks[0]
        chosen = list(placeholders(game, deck, Assets(game, Report()), Report()))
    names = Counter(card.name for card in deck.cards if "name" in card.fields)
    usable = {name for name in names if names[name] == 1} - {card.id for card in deck.cards}
    keyed = ((card.name if card.name in usable else card.id, icon) for card, icon in chosen)
    icons = {key: icon for key, icon in keyed if len(key) <= _LONGEST_KEY}
    lines = [
        "    # Placeholder art. `pressgang icons WORD` finds others, and `none` leaves a card without.",
        "    # A card that is not listed has one chosen for it.",
        "    icons:" if icons else "    icons: auto",
        *(f"      {_as_yaml(card)}: {icon}" for card, icon in icons.items()),
    ]
    return "\n".join([*lines, ""])


def _as_yaml(value: str | tuple[str, ...]) -> str:
    """Write a value as YAML, in quotes unless it is plain words."""
    if not isinstance(value, str):
        return _as_yaml(value[0]) if len(value) == 1 else f"[{', '.join(map(_as_yaml, value))}]"
    is_plain = re.fullmatch(r"\w([\w .-]*\w)?", value) and value.lower() != "null"
    return value if is_plain else json.dumps(value, ensure_ascii=False)
