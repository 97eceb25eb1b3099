"""Finds and measures a game's art, and checks that it can be read before anything is printed."""

import hashlib
import re
import unicodedata
import warnings
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from generator import limits
from generator.assets.colors import Color
from generator.assets.drawings import DRAWING_SUFFIXES, Drawing, Drawings
from generator.assets.game_files import files_in, read_asset, refuse_outside
from generator.diagnostics import Mistake, did_you_mean
from generator.geometry import Size
from generator.paths import ART_SUFFIXES, is_inside

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_THUMBNAIL = 24
_REMEMBERED = 512


@dataclass(frozen=True, eq=False)
class Image:
    path: Path
    # Of the file's bytes: the same picture under two names is stored once.
    digest: str
    # Pixels, the right way up; for a drawing, only the proportions matter.
    size: Size
    drawing: Drawing | None = None
    thumbnail: "Pixels | None" = None
    # The bytes of a picture that was pasted into a workbook, and so has no file.
    pasted: bytes = b""

    def color_at(self, across: float, down: float) -> Color | None:
        """The rough colour at a place given in shares of the width and height."""
        if self.thumbnail is None:
            return None
        x, y = (min(max(int(share * _THUMBNAIL), 0), _THUMBNAIL - 1) for share in (across, down))
        return Color(*(part / 255 for part in self.thumbnail.crop((x, y, x + 1, y + 1)).tobytes()))


def decode(data: bytes) -> "Pixels":
    """Decode a picture as RGB or RGBA, the right way up."""
    from PIL import Image as Pillow
    from PIL import ImageOps

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        pixels: Pixels = Pillow.open(BytesIO(data), formats=_FORMATS)
        if pixels.width * pixels.height > limits.IMAGE_PIXELS:
            raise Pillow.DecompressionBombError
        ImageOps.exif_transpose(pixels, in_place=True)
        if pixels.mode.startswith("I"):
            # Sixteen-bit grey would be clipped to white, not scaled.
            pixels = pixels.convert("I").point(lambda level: level / 257).convert("L")
        mode = "RGBA" if pixels.has_transparency_data else "RGB"
        pixels.load()
        return pixels if pixels.mode == mode else pixels.convert(mode)


def _measured(path: Path, data: bytes, digest: str) -> Image:
    from PIL import Image as Pillow

    try:
        pixels = decode(data)
        thumbnail = pixels.resize((_THUMBNAIL, _THUMBNAIL), Pillow.Resampling.BOX).convert("RGBA")
    except Pillow.DecompressionBombError as failure:
        message = f"'{path.name}' is over the limit of {limits.IMAGE_PIXELS // 10**6} million pixels."
        raise Mistake("limit-exceeded", message, "Save a smaller copy.") from failure
    except Exception as failure:  # Pillow's decoders fail in many ways.
        hint = "Save it again as PNG, JPEG or SVG."
        raise Mistake("bad-image", f"'{path.name}' is damaged, or not an image.", hint) from failure
    return Image(path, digest, Size(*pixels.size), thumbnail=thumbnail)


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _endings_of(name: str) -> list[str]:
    """The ways in which a path ends: `a/b/c`, `b/c` and `c`."""
    steps = name.split("/")
    return ["/".join(steps[start:]) for start in range(len(steps))]


# Kept between runs, for the preview.
_known: dict[tuple[Path, str], Image] = {}


class Images:
    def __init__(self, root: Path, pasted: Mapping[str, bytes], drawings: Drawings) -> None:
        self._root, self._pasted, self._drawings = root, pasted, drawings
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
                self._found[name] = self._read(self.find(name))
            except Mistake as fault:
                self._found[name] = fault
        found = self._found[name]
        if isinstance(found, Mistake):
            raise found.with_traceback(None)
        return found

    def find(self, typed: str) -> Path:
        """A picture's file: in the game's folder, in art/, or the only one so named in a folder below.

        Case and the form of accents are forgiven, as on Windows and macOS.
        """
        name = typed.strip().replace("\\", "/").removeprefix("./")
        if name in self._pasted:
            return self._root / name
        if "://" in name:
            hint = "Save the picture in the game's art/ folder, and give its file name."
            raise Mistake("outside-game", f"'{typed}' is a web address, and nothing is downloaded.", hint)
        # A whole path is from the designer's own computer, and only its end can be here.
        is_whole = bool(re.match("[A-Za-z]:/|/|~/", name))
        if not is_whole:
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
        hint = did_you_mean(name, known[:2000], "Put the file in the game's art/ folder.")
        raise Mistake("unknown-image", f"There is no image '{typed}'.", hint)

    def _read(self, path: Path) -> Image:
        pasted = self._pasted.get(path.name, b"")
        data = pasted or read_asset(path, self._root, "bad-image")
        key = (path, hashlib.sha256(data).hexdigest())
        if path.suffix.lower() in DRAWING_SUFFIXES:
            drawing = self._drawings.read(path, data, key[1])
            return Image(path, drawing.digest, drawing.size, drawing)
        if key not in _known:
            if len(_known) > _REMEMBERED:
                _known.clear()
            _known[key] = replace(_measured(path, data, key[1]), pasted=pasted)
        return _known[key]
