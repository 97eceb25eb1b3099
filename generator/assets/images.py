"""Finds and measures a game's art, and checks that it can be read before anything is printed."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from generator.assets.colors import Color
from generator.assets.drawings import DRAWING_SUFFIXES, Drawing, Drawings
from generator.assets.game_files import files_in, read_asset, refuse_outside
from generator.diagnostics import Mistake, Report, Span, did_you_mean
from generator.diagnostics.advice import advice
from generator.geometry import Size
from generator.paths import ART_SUFFIXES, is_inside

if TYPE_CHECKING:
    from generator.assets.raster.files import Raster, Rasters


@dataclass(frozen=True, eq=False)
class Image:
    path: Path
    # Of the file's bytes: the same picture under two names is stored once.
    digest: str
    # Pixels, the right way up; for a drawing, only the proportions matter.
    size: Size
    drawing: Drawing | None = None
    raster: "Raster | None" = None

    def color_at(self, across: float, down: float) -> Color | None:
        """The rough colour at a place given in shares of the width and height."""
        return Color(*(part / 255 for part in self.raster.levels_at(across, down))) if self.raster else None


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _endings_of(name: str) -> list[str]:
    """The ways in which a path ends: `a/b/c`, `b/c` and `c`."""
    steps = name.split("/")
    return ["/".join(steps[start:]) for start in range(len(steps))]


class Images:
    def __init__(
        self,
        root: Path,
        pasted: Mapping[str, bytes],
        drawings: Drawings,
        report: Report,
        mentions: Iterable[str],
        edition: str = "",
    ) -> None:
        self._edition = edition
        self._root, self._pasted, self._drawings = root, pasted, drawings
        self._report, self._mentions = report, mentions
        self._found: dict[str, Image | Mistake] = {}

    @cached_property
    def _files(self) -> dict[str, Path]:
        paths = files_in(self._root, ART_SUFFIXES, depth=3)
        names = {path.relative_to(self._root).as_posix(): path for path in paths}
        return {name: path for name, path in names.items() if not name.startswith("output/")}

    @cached_property
    def _endings(self) -> dict[str, list[str]]:
        """The files, by each way in which their paths end: with or without folders and the extension."""
        endings: dict[str, list[str]] = {}
        for name in self._files:
            for ending in _endings_of(_key(name)):
                for spelling in (ending, ending.rpartition(".")[0]):
                    endings.setdefault(spelling, []).append(name)
        return endings

    @cached_property
    def icons(self) -> dict[str, str]:
        """The game's own icons, which are the files in art/icons/, by name."""
        paths = files_in(self._root / "art" / "icons", ART_SUFFIXES, depth=0)
        paths.sort(key=lambda path: path.suffix.lower() != ".pdf")
        return {path.stem: f"art/icons/{path.name}" for path in paths}

    def get(self, name: str) -> Image:
        if name not in self._found:
            try:
                self._found[name] = self._read(self._for_the_edition(self.find(name)))
            except Mistake as fault:
                self._found[name] = fault
        found = self._found[name]
        if isinstance(found, Mistake):
            raise found.with_traceback(None)
        return found

    def _for_the_edition(self, path: Path) -> Path:
        """The picture that takes this one's place, as logo.de.png does that of logo.png or logo.svg."""
        stem = _key(f"{path.stem}.{self._edition}")
        beside = files_in(path.parent, ART_SUFFIXES, depth=0) if self._edition else []
        own = [file for file in beside if _key(file.stem) == stem]
        return min(own, key=lambda file: file.suffix != path.suffix, default=path)

    def find(self, typed: str) -> Path:
        """A picture's file: in the game's folder, in art/, or the only one so named in a folder below.

        Case and the form of accents are forgiven, as on Windows and macOS.
        """
        name = typed.strip().replace("\\", "/").removeprefix("./")
        if name in self._pasted:
            return self._root / name
        if "://" in name:
            hint = "Save the picture in the game's art/ folder, and give its file name."
            hint = advice(hint, "Save the picture, and drop it on the card.")
            raise Mistake("outside-game", f"'{typed}' is a web address, and nothing is downloaded.", hint)
        # A whole path is from the designer's own computer, and only its end can be here.
        is_whole = bool(re.match("[A-Za-z]:/|/|~/", name))
        if not is_whole and not name.startswith("../"):
            refuse_outside(self._root / name, self._root, typed)
        may_be_here = len(name.encode(errors="replace")) < 250 and is_inside(self._root / name, self._root)
        for path in (self._root / name, self._root / "art" / name):
            if may_be_here and path.is_file():
                return path
        # Any other may start in a folder above this one, and needs one of its folders here.
        endings = _endings_of(_key(name[-1000:]))
        for ending in endings if is_whole else endings[:-1] or endings:
            alike, depth = self._endings.get(ending, []), ending.count("/")
            # A PDF gives way to another picture of its name, such as one exported from it.
            alike = [file for file in alike if not file.lower().endswith(".pdf")] or alike
            nearest = [file for file in alike if _key(file).removeprefix("art/").count("/") == depth]
            if len(nearest or alike) == 1:
                return self._files[(nearest or alike)[0]]
        refuse_outside(self._root / name, self._root, typed)
        known = [file if "/" in name else file.removeprefix("art/") for file in self._files]
        on_page = "Drop a picture on the card, or open the card and choose one."
        hint = did_you_mean(name, known[:2000], advice("Put the file in the game's art/ folder.", on_page))
        raise Mistake("unknown-image", f"There is no image '{typed}'.", hint)

    @cached_property
    def _rasters(self) -> "Rasters":
        from generator.assets.raster.files import Rasters

        return Rasters(self._root, self._pasted, self._mentions)

    def _read(self, path: Path) -> Image:
        if path.suffix.lower() in DRAWING_SUFFIXES:
            data = self._pasted.get(path.name) or read_asset(path, self._root, "bad-image")
            if path.suffix.lower() == ".svg" and b"\0" not in data[:4]:
                # Git on Windows changes the ends of lines, and `diff` would take that for another picture.
                data = data.replace(b"\r\n", b"\n")
            drawing = self._drawings.read(path, data, hashlib.sha256(data).hexdigest())
            return Image(path, drawing.digest, drawing.size, drawing)
        raster = self._rasters.read(path)
        if doubt := raster.measures.doubt:
            self._report.warning(
                "art-differs",
                Span(str(path)),
                f"'{path.name}' {doubt}",
                "Save it again from the original, as sRGB.",
            )
        return Image(path, raster.file.digest, Size(*raster.measures[:2]), raster=raster)
