"""A game's art: found, measured, and proved readable before anything is printed."""

import hashlib
import unicodedata
import warnings
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from generator import limits
from generator.diagnostics import did_you_mean
from generator.geometry import Size
from generator.theme.colors import Color
from generator.theme.faults import AssetFault
from generator.theme.game_files import files_in, read_asset, refuse_outside

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels
    from reportlab.graphics.shapes import Drawing

SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff")
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_THUMBNAIL = 24
_REMEMBERED = 512


@dataclass(frozen=True, eq=False)
class Image:
    path: Path
    # Of the file's bytes: the same picture under two names is stored once.
    digest: str
    # Pixels, the right way up; for SVG, only the proportions matter.
    size: Size
    drawing: "Drawing | None" = None
    thumbnail: "Pixels | None" = None

    def color_at(self, across: float, down: float) -> Color | None:
        """The rough colour at a place given in shares of the width and height."""
        if self.thumbnail is None:
            return None
        x, y = (min(max(int(share * _THUMBNAIL), 0), _THUMBNAIL - 1) for share in (across, down))
        return Color(*(part / 255 for part in self.thumbnail.crop((x, y, x + 1, y + 1)).tobytes()))


def decode(data: bytes) -> "Pixels":
    """As RGB or RGBA, the right way up."""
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

    if path.suffix.lower() == ".svg":
        from generator.theme.svg import read_svg

        drawing = read_svg(path.name, data)
        return Image(path, digest, Size(drawing.width, drawing.height), drawing)
    try:
        pixels = decode(data)
        thumbnail = pixels.resize((_THUMBNAIL, _THUMBNAIL), Pillow.Resampling.BOX).convert("RGBA")
    except Pillow.DecompressionBombError as failure:
        message = f"'{path.name}' is over the limit of {limits.IMAGE_PIXELS // 10**6} million pixels."
        raise AssetFault("limit-exceeded", message, "Save a smaller copy.") from failure
    except Exception as failure:  # Pillow's decoders fail in many ways.
        hint = "Save it again as PNG, JPEG or SVG."
        raise AssetFault("bad-image", f"'{path.name}' is damaged, or not an image.", hint) from failure
    return Image(path, digest, Size(*pixels.size), thumbnail=thumbnail)


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


# Kept between runs, for the preview.
_known: dict[tuple[Path, str], Image] = {}


class Images:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._found: dict[str, Image | AssetFault] = {}

    @cached_property
    def _files(self) -> dict[str, Path]:
        paths = [*files_in(self._root, SUFFIXES, depth=0), *files_in(self._root / "art", SUFFIXES)]
        return {path.relative_to(self._root).as_posix(): path for path in paths}

    @cached_property
    def icons(self) -> dict[str, str]:
        """The game's own icons, which are the files in art/icons/, by name."""
        paths = files_in(self._root / "art" / "icons", SUFFIXES, depth=0)
        return {path.stem: f"art/icons/{path.name}" for path in paths}

    def get(self, name: str) -> Image:
        if name not in self._found:
            try:
                self._found[name] = self._read(self._locate(name))
            except AssetFault as fault:
                self._found[name] = fault
        found = self._found[name]
        if isinstance(found, AssetFault):
            raise found.with_traceback(None)
        return found

    def _locate(self, typed: str) -> Path:
        """From the game's folder, then from art/. Case is forgiven, as on Windows and macOS."""
        name = typed.strip().replace("\\", "/")
        if "://" in name:
            hint = "Save the picture in the game's art/ folder, and give its file name."
            raise AssetFault("outside-game", f"'{typed}' is a web address, and nothing is downloaded.", hint)
        refuse_outside(self._root / name, self._root, typed)
        for path in (self._root / name, self._root / "art" / name):
            if len(name.encode(errors="replace")) < 250 and path.is_file():
                return path
        wanted = {_key(folder + name + suffix) for folder in ("", "art/") for suffix in ("", *SUFFIXES)}
        alike = [path for known, path in self._files.items() if _key(known) in wanted]
        if len(alike) == 1:
            return alike[0]
        known = [file if "/" in name else file.removeprefix("art/") for file in self._files]
        hint = did_you_mean(name, known, "Put the file in the game's art/ folder.")
        raise AssetFault("unknown-image", f"There is no image '{typed}'.", hint)

    def _read(self, path: Path) -> Image:
        data = read_asset(path, self._root, "bad-image")
        key = (path, hashlib.sha256(data).hexdigest())
        if key not in _known:
            if len(_known) > _REMEMBERED:
                _known.clear()
            _known[key] = _measured(path, data, key[1])
        return _known[key]
