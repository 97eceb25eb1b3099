"""Gives a card a picture: one that the game has, or a new one, which is kept in art/."""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from generator import limits
from generator.assets.drawings import Drawings
from generator.assets.fonts import Fonts
from generator.assets.game_files import files_in
from generator.assets.images import Images
from generator.assets.raster.decoding import opened
from generator.diagnostics import Mistake, Report
from generator.edit.cards import deck_table, edit_cards
from generator.edit.change import Change, ChangedMeanwhile, Refusal
from generator.export.names import safe_name
from generator.model.card import Deck
from generator.model.game import Game
from generator.paths import ART_SUFFIXES, IMAGE_SUFFIXES, is_inside

_STARTS = {b"%PDF-": ".pdf", b"\xff\xd8\xff": ".jpg", b"II*\0": ".tif", b"MM\0*": ".tif"}
# These say where to look in one picture, and would be wrong for the next.
_OF_THE_OLD_PICTURE = ("pg_focus", "pg_zoom")


class Slot(NamedTuple):
    """The field that is to name a picture, and what the page last saw in it."""

    card: str
    field: str
    was: str


def pictures_of(root: Path, is_lone: bool = False) -> dict[str, Path]:
    """List a game's pictures, by the name that a card gives each. A lone file may lie in a whole home."""
    elsewhere = files_in(root, IMAGE_SUFFIXES, depth=0 if is_lone else 3)
    paths = dict.fromkeys([*files_in(root / "art", ART_SUFFIXES), *elsewhere])
    return {
        _name_of(path, root): path
        for path in paths
        if is_inside(path, root) and path.is_file() and path.relative_to(root).parts[0] != "output"
    }


def _name_of(path: Path, root: Path) -> str:
    whole = path.relative_to(root).as_posix()
    short = whole.removeprefix("art/")
    return whole if (root / short).exists() else short


def store_picture(game: Game, file_name: str, data: bytes) -> tuple[str, list[Change]]:
    """Give a picture's name in the game, and the file to write unless it is there already. Raises Refusal."""
    given = PureWindowsPath(file_name)
    suffix = _checked_suffix(game, given, data)
    known = pictures_of(game.root)
    for name, path in known.items():
        with suppress(OSError):
            is_same = path.stat().st_size == len(data) and path.read_bytes() == data
            if is_same and path.suffix.lower().replace("jpeg", "jpg").replace("tiff", "tif") == suffix:
                return name, []
    # A card may name a picture without its folder or ending, so even ship.jpg rules out ship.png.
    taken = {safe_name(path.stem).casefold() for path in known.values()}
    stem = safe_name(given.stem)
    stems = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
    paths = (game.root / "art" / f"{each}{suffix}" for each in stems if each.casefold() not in taken)
    path = next(path for path in paths if not (path.exists() or path.is_symlink()))
    return _name_of(path, game.root), [Change(path, None, data)]


def _checked_suffix(game: Game, given: PureWindowsPath, data: bytes) -> str:
    """Read a picture as a build would. Gives the ending that suits its bytes, whatever it is called."""
    if len(data) > limits.ASSET_BYTES:
        raise Refusal(f"'{given.name[:80]}' is over the limit of {limits.ASSET_BYTES // 10**6} MB.")
    if not (suffix := _suffix_of(data)):
        raise Refusal(
            f"'{given.name[:80]}' is not a picture that can be printed. Save it as PNG, JPEG, SVG or PDF."
        )
    name, report = safe_name(given.stem) + suffix, Report()
    try:
        Images(game.root, {name: data}, Drawings(Fonts(game, report), report), report, ()).get(name)
    except Mistake as mistake:
        found = mistake.at()
        raise Refusal(f"{found.message} {found.hint}".strip()) from mistake
    return suffix


def _suffix_of(data: bytes) -> str:
    if known := next((suffix for start, suffix in _STARTS.items() if data.startswith(start)), ""):
        return known
    if re.match(rb"\W*<", text := data[:100_000].replace(b"\0", b"")) and re.search(rb"<(\w+:)?svg\b", text):
        return ".svg"
    if data.startswith(b"\x89PNG"):
        return ".png"
    try:
        suffix = f".{opened(data).format}".lower()
    except Exception:  # Pillow's decoders fail in many ways.
        return ""
    return suffix if suffix in IMAGE_SUFFIXES else ""


def set_picture(game: Game, deck: Deck, slot: Slot, name: str) -> list[Change]:
    """Name a picture in a card's field. Raises Refusal."""
    table = deck_table(game, deck, slot.card)
    if table["locked"]:
        raise Refusal(table["locked"])
    if not table["rows"]:
        raise ChangedMeanwhile(f"The deck no longer has a card '{slot.card[:60]}'.")
    (row,), values = table["rows"], {slot.field: (slot.was, name)}
    if table["roles"].get(slot.field, slot.field) == "art" and name != slot.was.strip():
        own = (field for field in _OF_THE_OLD_PICTURE if field not in row["notes"])
        values |= {field: (row["values"][field], "") for field in own if row["values"].get(field)}
    edits = [
        {"do": "set", "card": slot.card, "field": field, "was": was, "value": value}
        for field, (was, value) in values.items()
    ]
    return edit_cards(game, deck.id, edits).changes
