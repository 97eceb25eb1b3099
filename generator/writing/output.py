"""Write a game's output folder, and tidy away what an earlier run wrote there and this one does not."""

import hashlib
import json
import os
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from generator.assets.used import together
from generator.diagnostics import UsageError
from generator.model.content_files import GAME_FILE
from generator.model.game import Game
from generator.model.kinds import files_beside
from generator.paths import is_inside
from generator.writing.credits_file import Credits, as_record, from_record, has_booklet, write_credits
from generator.writing.transaction import Contents, Transaction, place_within, transaction

MANIFEST = "manifest.json"
_DECK_FILE = re.compile(r"[^/\\]+\.(pdf|html)")
_EXPORT_LIST = ".pressgang-files.json"


class _Encoded(dict[str, str]):
    """A JSON object whose values are JSON already."""

    @property
    def text(self) -> str:
        return "{" + ", ".join(f"{json.dumps(key)}: {value}" for key, value in self.items()) + "}"


def write_build(
    game: Game,
    output: Path,
    files: Mapping[str, Contents],
    only: Collection[str],
    contents: Callable[[], Mapping[str, str]] = dict,
    former_names: Mapping[str, str] | None = None,
    credits: Credits | None = None,
) -> list[Path]:
    """Replace the files and the manifest's `contents` of the kinds in `only`, and keep the other kinds'.

    `contents` gives the JSON of each kind. It is called last, so it can be made while files are painted.
    """
    own = (deck for deck in game.decks if deck.file != deck.settings.output.file)
    of_decks = {file: deck.settings.output.name for deck in own for file in files_beside(deck.file)}

    def kind_of(file: str) -> str | None:
        return next((kind.name for kind in game.kinds if kind.writes(file)), of_decks.get(file))

    with transaction(output_folder(game, output)) as changes:
        earlier = _read_record(changes.folder / MANIFEST)
        # A deck that has gone can no longer say which kind its file was of.
        noted = _part(earlier, "deck_files").items()
        of_decks = {file: str(kind) for file, kind in noted if _DECK_FILE.fullmatch(file)} | of_decks
        ours = {name: digest for name, digest in _part(earlier, "files").items() if kind_of(name)}
        written, listed = _replace(changes, files.items(), ours, lambda name: kind_of(name) in only)
        # The credit is for all that the folder holds, with what earlier runs left there.
        used = {kind: it for kind, it in from_record(_part(earlier, "credits")).items() if kind not in only}
        if credits:
            used |= credits.used
            is_wanted = listed and not (credits.is_in_booklet if files else has_booklet(listed))
            for path in write_credits(changes, credits.text(together(used.values())) if is_wanted else None):
                written.append(path)
                listed[path.name] = changes.digests[path.name]
        parts = {kind: json.dumps(it) for kind, it in _part(earlier, "contents").items() if kind not in only}
        parts.update(contents())
        record = {"title": game.title, "files": listed, "contents": _Encoded(sorted(parts.items()))}
        if deck_files := {file: of_decks[file] for file in listed if file in of_decks}:
            record["deck_files"] = deck_files
        record |= {"credits": as_record(used)} if used else {}
        record |= {"former_names": dict(former_names)} if former_names else {}
        return [*written, changes.write(MANIFEST, _as_json(record))]


def last_manifest(game: Game, output: Path) -> Any:
    """The JSON of the manifest in the game's output folder, unchecked; or {} if none can be read."""
    return _read_record(output / game.id / MANIFEST)


def write_export(
    game: Game,
    output: Path,
    target: str,
    files: Iterable[tuple[str, Contents]],
    credits: Credits | None = None,
) -> list[Path]:
    """Replace the export in `<output>/<game>/<target>`. Files are taken one at a time, to spare memory."""
    with transaction(output_folder(game, output, target)) as changes:
        earlier = _part(_read_record(changes.folder / _EXPORT_LIST), "files")
        written, listed = _replace(changes, files, earlier, lambda name: True, spares_same=True)
        if credits:
            is_wanted = listed and not (credits.is_in_booklet and has_booklet(listed))
            text = credits.text(together(credits.used.values())) if is_wanted else None
            written += write_credits(changes, text)
        changes.write(_EXPORT_LIST, _as_json({"files": listed}))
        return written


def write_files(folder: Path, files: Mapping[str, Contents]) -> list[Path]:
    """Write `files` and touch nothing else."""
    with transaction(folder) as changes:
        return [changes.write(name, data) for name, data in files.items()]


def write_selection(folder: Path, files: Mapping[str, Contents], name: str, credit: str) -> list[Path]:
    """Write some of a game's pieces with a file of their own credit, and leave its manifest alone."""
    with transaction(folder) as changes:
        written = [changes.write(*file) for file in files.items()]
        return written + write_credits(changes, credit, beside=name)


def output_folder(game: Game, output: Path, *below: str) -> Path:
    """Return `<output>/<game>`, after checking that it holds no content and leads nowhere else."""
    folder = output.joinpath(game.output_name, *below)
    if not game.id.strip(".") or not is_inside(folder, output):
        raise UsageError(f"{folder} leads out of {output}. Rename or remove it, or choose another with -o.")
    came_with_the_game = _is_game(game.root) and is_inside(output.parent, game.root)
    if came_with_the_game and os.path.islink(output) and not is_inside(output, game.root):  # noqa: PTH114
        raise UsageError(f"{output} is a link out of the game's folder. Name the real folder with -o.")
    if is_inside(game.root, folder) or _is_game(folder) or _is_game(output / game.output_name):
        raise UsageError(f"{folder} holds a game's content. Choose another output folder with -o.")
    return folder


def _is_game(folder: Path) -> bool:
    return os.path.lexists(folder / GAME_FILE.pattern)


def _replace(
    changes: Transaction,
    files: Iterable[tuple[str, Contents]],
    earlier: Mapping[str, Any],
    is_rebuilt: Callable[[str], bool],
    spares_same: bool = False,
) -> tuple[list[Path], dict[str, Any]]:
    """Write `files` and remove stale ones. Return the paths written, and every name with its digest."""
    written, listed = [], {}
    for name, data in files:
        written.append(
            changes.update(name, data)
            if spares_same and isinstance(data, bytes)
            else changes.write(name, data)
        )
        listed[name] = changes.digests[name]
    # Where case is ignored, removing the stale `Ship.png` would remove the new `ship.png`.
    fresh = {name.casefold() for name in listed}
    for name, digest in earlier.items():
        if not is_rebuilt(name):
            listed.setdefault(name, digest)
        elif name.casefold() not in fresh and _is_as_written(changes.folder, name, digest):
            changes.remove(name)
    return written, dict(sorted(listed.items()))


def _is_as_written(folder: Path, name: str, digest: object) -> bool:
    """Whether a file still has its digest. The list may have been edited; a changed file is the user's."""
    path = place_within(folder, name)
    with suppress(OSError):
        if path and path.is_file() and not path.is_symlink():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest() == digest
    return False


def _read_plain_file(path: Path) -> bytes | None:
    try:
        return path.read_bytes() if path.is_file() and not path.is_symlink() else None
    except OSError:
        return None


def _read_record(path: Path) -> object:
    try:
        return json.loads(_read_plain_file(path) or b"{}")
    except (ValueError, RecursionError):
        return {}


def _part(record: object, key: str) -> dict[str, Any]:
    part = record.get(key) if isinstance(record, dict) else None
    return part if isinstance(part, dict) else {}


def _as_json(record: Mapping[str, object]) -> bytes:
    members = {"format": 1, **record}.items()
    encoded = _Encoded((key, it.text if isinstance(it, _Encoded) else json.dumps(it)) for key, it in members)
    return encoded.text.encode() + b"\n"
