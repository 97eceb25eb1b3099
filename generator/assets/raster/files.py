"""Reads a game's raster pictures, a few ahead of the layout and on every core."""

import marshal
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from generator.assets.game_files import files_in, read_asset
from generator.assets.raster.measuring import THUMBNAIL, Measures, measure, thumbnail_of
from generator.cache import cached
from generator.cores import Ahead
from generator.diagnostics import MachineError, Mistake


class PictureFile(NamedTuple):
    path: Path
    root: Path
    digest: str
    # The bytes of a picture that was pasted into a workbook, and so has no file.
    pasted: bytes

    def read(self) -> bytes:
        """Read it again. No picture is kept in memory, and none is printed that was not checked."""
        try:
            data = self.pasted or read_asset(self.path, self.root, "bad-image")
        except Mistake:
            data = b""
        if sha256(data).hexdigest() != self.digest:
            raise MachineError(f"{self.path} changed while it was being used. Try again.")
        return data


class Raster(NamedTuple):
    file: PictureFile
    measures: Measures
    # Returns THUMBNAIL rows of as many RGBA pixels.
    thumbnail: Callable[[], bytes]

    def levels_at(self, across: float, down: float) -> bytes:
        """The rough RGBA at a place given in shares of the width and height."""
        x, y = (min(max(int(share * THUMBNAIL), 0), THUMBNAIL - 1) for share in (across, down))
        start = 4 * (y * THUMBNAIL + x)
        return self.thumbnail()[start : start + 4]


class Rasters:
    """`mentions` lists the cards' values in order. Any that is a picture's name is likely to be asked for."""

    def __init__(self, root: Path, pasted: Mapping[str, bytes], mentions: Iterable[str]) -> None:
        self._root, self._mentions = root, mentions
        self._measured = Ahead(partial(_measured, root, pasted))
        self._thumbnails = Ahead(_thumbnail)
        self._reads: dict[tuple[Path, str], int] = {}
        self._order: dict[str, int] = {}

    def read(self, path: Path) -> Raster:
        kind = (path.parent, path.suffix.lower())
        self._reads[kind] = self._reads.get(kind, 0) + 1
        if self._reads[kind] == 2:
            self._measured.expect(self._mentioned(*kind))
        file, measures = self._measured.get(path)
        if measures.thumbnail:
            return Raster(file, measures, lambda: measures.thumbnail)
        # It is needed only if something stands on the picture, and then most likely for the next ones too.
        self._thumbnails.expect([file])
        return Raster(file, measures, partial(self._thumbnails.get, file))

    def _mentioned(self, folder: Path, suffix: str) -> list[Path]:
        """The pictures of one folder and kind that the cards name, in the cards' order."""
        if not self._order:
            for mention in self._mentions:
                name = mention.strip().replace("\\", "/").rpartition("/")[2].casefold()
                self._order.setdefault(name, len(self._order))
        places = {
            path: self._order.get(path.name.casefold(), self._order.get(path.stem.casefold(), -1))
            for path in files_in(folder, (suffix,), depth=0)
        }
        return sorted((path for path in places if places[path] >= 0), key=places.__getitem__)


def _measured(root: Path, pasted: Mapping[str, bytes], path: Path) -> tuple[PictureFile, Measures]:
    own = pasted.get(path.name, b"")
    data = own or read_asset(path, root, "bad-image")
    file = PictureFile(path, root, sha256(data).hexdigest(), own)
    packed = cached(("measures", file.digest), lambda: marshal.dumps(tuple(measure(path.name, data))))
    return file, Measures(*marshal.loads(packed))


def _thumbnail(file: PictureFile) -> bytes:
    return cached(("thumbnail", file.digest), lambda: thumbnail_of(file.read()))
