"""A game's layout files, as an edit changes them."""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from generator.assets.game_files import read_asset
from generator.diagnostics import Mistake, Report, Source
from generator.edit.change import Change, ChangedMeanwhile, Refusal
from generator.edit.layouts.written import Written
from generator.edit.trees.document import Document
from generator.edit.trees.nodes import ValuePath
from generator.layout.files import LayoutFiles
from generator.layout.keys import CONTAINERS
from generator.read.own_layouts import ADJUSTMENT_MARK
from generator.read.yaml.file import read_yaml

_NOTICE = ADJUSTMENT_MARK + b" Keep this line, and the game is otherwise read and printed as before.\n"


class OwnFiles:
    def __init__(self, root: Path) -> None:
        try:
            paths = LayoutFiles(root, Report()).own.values()
            self._before = {path: read_asset(path, root, "") for path in paths}
        except Mistake as fault:
            raise Refusal(fault.message) from fault
        self._root, self._documents = root, dict[Path, Document]()

    @property
    def version(self) -> str:
        """Tells the files, as the edits so far leave them, from any other state of them."""
        files = self._before | {change.path: change.after for change in self.changes()}
        named = sorted((path.name, raw) for path, raw in files.items() if raw is not None)
        return hashlib.sha256(repr(named).encode()).hexdigest()[:16]

    def changes(self) -> list[Change]:
        """A file that is left with no changes to its bundled layout is removed."""
        return [
            Change(path, self._before.get(path), None if _is_empty(document, path) else document.raw)
            for path, document in self._documents.items()
        ]

    def refuse_if_broken(self) -> None:
        """Refuse edits that break a layout, as by removing an element that another file changes."""
        unsaved = {path: document.raw for path, document in self._documents.items()}
        if new := _errors(self._root, self._before | unsaved) - _errors(self._root, self._before):
            file, message = min(new)
            raise Refusal(f"That would break {Path(file).name}, so it is not done. {message}")

    def set(self, written: Written, values: Mapping[str, str | None]) -> None:
        """Set an element's keys. None takes a key away, and with it any that the element inherits."""
        assert written.path
        at, document = self.place_of(written), self._document(written.path)
        given = {
            key: value or ""
            for key, value in values.items()
            if value is not None or key in written.typed.entries
        }
        if at is None:
            if given:
                self.add(written.path, {"id": written.element.id, **given})
            return
        for key, value in given.items():
            key = "colour" if key == "color" and document.get((*at, "colour")) is not None else key
            is_own = document.get((*at, key)) is not None
            is_dropped = values.get(key, "") is None and is_own
            document = document.remove((*at, key)) if is_dropped else document.set((*at, key), value)
        self._documents[written.path] = document
        if document.get(at) == {"id": written.element.id}:
            self.remove(written.path, at)

    def add(self, path: Path, entries: Mapping[str, str]) -> None:
        """Add an entry to the end of a file's elements."""
        document = self._document(path)
        listed = document.get(("elements",))
        if not listed and document.raw.rstrip().endswith(b"elements:"):
            # The first sets the style of those that follow: one to a line.
            end = b"\r\n" if b"\r\n" in document.raw else b"\n"
            document = Document(document.raw.rstrip() + end + b"  - {id: new}" + end, path.suffix)
            self._documents[path] = document.set(("elements", 0), dict(entries))
        else:
            self._documents[path] = document.insert(("elements",), len(listed or ()), dict(entries))

    def remove(self, path: Path, at: ValuePath) -> None:
        self._documents[path] = self._document(path).remove(at)

    def place_of(self, written: Written) -> ValuePath | None:
        """Where an element's entry is in its file. Edits to other entries' keys do not move it."""
        if not (written.path and written.is_in_its_file):
            return None
        read = read_yaml(written.path, Report(), self._before.get(written.path, b""))
        entries = _entries(read[1].child("elements"), ("elements",)) if read else ()
        if (at := next((at for at, one in entries if one.span == written.typed.source.span), None)) is None:
            raise ChangedMeanwhile(f"{written.path.name} has been changed by another program.")
        return at

    def _document(self, path: Path) -> Document:
        return self._documents.get(path) or Document(self._before.get(path) or _opening(path), path.suffix)


def _errors(root: Path, contents: Mapping[Path, bytes]) -> set[tuple[str, str]]:
    files = LayoutFiles(root, report := Report(), contents)
    files.own = {path.stem: path for path in contents}
    for name in files.own:
        with suppress(Mistake):
            files.get(name)
    return {(found.file, found.message) for found in report if found.severity == "error"}


def _opening(path: Path) -> bytes:
    return _NOTICE + f"extends: bundled/{path.stem}\n\nelements:\n".encode()


def _is_empty(document: Document, path: Path) -> bool:
    return document.raw.rstrip(b" []\n") == _opening(path).rstrip()


def _entries(listing: Source | None, at: ValuePath) -> Iterator[tuple[ValuePath, Source]]:
    for index, source in listing.children.items() if listing else ():
        yield (*at, index), source
        for key in CONTAINERS:
            yield from _entries(source.child(key), (*at, index, key))
