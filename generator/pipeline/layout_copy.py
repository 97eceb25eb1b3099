"""Copies a bundled layout or theme into a game, to be edited there."""

import re
from pathlib import Path
from typing import NamedTuple

from generator.diagnostics import Report, UsageError, did_you_mean
from generator.layout.files import LayoutFiles
from generator.model.content_files import LAYOUTS_FOLDER
from generator.paths import is_inside
from generator.read.bundled_layouts import bundled_layouts, with_companions
from generator.read.games import find_games
from generator.read.own_layouts import COPY_MARK
from generator.writing.new_files import write_new

_NOTICE = COPY_MARK + b" While this line stays, a spreadsheet's columns are guessed as before.\n"
_NAMED_LAYOUT = re.compile(r"\b(?:extends|use): *([\w-]+)")


class Copied(NamedTuple):
    name: str
    # The game's folder, or the lone file.
    game: Path
    written: list[Path]
    # Companions that the game had already.
    kept: list[Path]
    # The layouts that the copies extend or use, and that are still the bundled ones.
    built_on: list[str]


def copy_layout(typed: str, path: Path | None) -> Copied:
    bundled, name = bundled_layouts(), typed.strip().lower().removesuffix(".yaml")
    if name not in bundled:
        hint = did_you_mean(name, bundled, "`pressgang layout` lists them.")
        raise UsageError(f"There is no bundled layout '{typed}'. {hint}")
    game, *others = find_games(path)
    if others:
        raise UsageError(f"There are several games here. Name one, such as {game}.")
    root = game if game.is_dir() else game.parent
    folder, own = root / LAYOUTS_FOLDER.stem, LayoutFiles(root, Report()).own
    if name in own:
        raise UsageError(f"{own[name]} is there already, so nothing was written. Rename it for a fresh copy.")
    if not is_inside(folder, root):
        raise UsageError(f"{folder} leads out of the game's folder, so nothing was written.")
    names = with_companions(name)
    texts = {one: bundled[one].read_bytes() for one in names if one not in own}
    write_new(folder, {f"{one}.yaml": _marked(text) for one, text in texts.items()})
    named = dict.fromkeys(one for text in texts.values() for one in _NAMED_LAYOUT.findall(text.decode()))
    built_on = [one for one in named if one in bundled and one not in (*names, *own)]
    written, kept = [folder / f"{one}.yaml" for one in texts], [own[one] for one in names if one in own]
    return Copied(name, game, written, kept, built_on)


def _marked(text: bytes) -> bytes:
    """Add the notice under the opening comment, whose first line may mark a theme."""
    opening = re.match(rb"(#.*\n)*", text)
    end = opening.end() if opening and opening.end() < 1500 else text.index(b"\n") + 1
    return text[:end] + _NOTICE + text[end:]
