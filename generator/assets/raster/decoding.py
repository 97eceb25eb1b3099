"""Decodes a picture to sRGB pixels, the right way up."""

import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from importlib import import_module
from io import BytesIO

from PIL import Image, ImageFile, UnidentifiedImageError

from generator import limits
from generator.assets.raster.profiles import to_srgb

# Pillow's module for each format is imported only when the ones before it have failed.
_FORMATS = {
    "PNG": "Png",
    "JPEG": "Jpeg",
    "WEBP": "WebP",
    "AVIF": "Avif",
    "TIFF": "Tiff",
    "GIF": "Gif",
    "BMP": "Bmp",
}
_TIFF_STARTS = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_ORIENTATION = 0x0112
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_LARGE_PIXELS = 10_000_000
_large_picture = threading.RLock()

# Pillow warns of odd metadata. `catch_warnings` cannot be used from several threads.
warnings.filterwarnings("ignore", module=r"PIL\.")


@contextmanager
def room_for(width: float, height: float) -> Iterator[None]:
    """Refuse a picture that is over the limit, and let only one thread at a time work on a large one."""
    if width * height > limits.IMAGE_PIXELS:
        raise Image.DecompressionBombError
    with _large_picture if width * height > _LARGE_PIXELS else nullcontext():
        yield


def opened(data: bytes) -> Image.Image:
    """Read a picture's header."""
    # Importing WeasyPrint switches this on, and Pillow then fills in what a damaged picture lacks.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    for name, module in _FORMATS.items():
        import_module(f"PIL.{module}ImagePlugin")
        with suppress(UnidentifiedImageError):
            return Image.open(BytesIO(data), formats=[name])
    raise UnidentifiedImageError


def turn_of(picture: Image.Image) -> Image.Transpose | None:
    """What sets a picture upright, as far as it has been read. A PNG's own `getexif` would decode it."""
    return _TURNS.get(Image.Image.getexif(picture).get(_ORIENTATION, 1))


def color_mode(picture: Image.Image) -> str:
    """L, RGB or CMYK: what its profile describes."""
    if picture.mode == "CMYK":
        return "CMYK"
    return "L" if picture.mode in ("1", "L", "LA", "F") or picture.mode.startswith("I") else "RGB"


def decode(data: bytes, least: tuple[int, int] | None = None) -> Image.Image:
    """Decode a picture as RGB, or as RGBA if any of it is see-through.

    Given the `least` size that will do, a JPEG may be decoded smaller, which is quicker.
    """
    if data.startswith(_TIFF_STARTS):
        from generator.assets.raster.deep_tiff import DeepTiff

        if (tiff := DeepTiff(data)).is_beyond_pillow:
            with room_for(*tiff.size):
                return _finished(*tiff.decode(), tiff.profile, _TURNS.get(tiff.tag(_ORIENTATION)))
    picture = opened(data)
    with room_for(*picture.size):
        if least and picture.format in ("JPEG", "MPO"):
            picture.draft(None, (max(least),) * 2 if turn_of(picture) else least)
        picture.load()
        profile, turn = picture.info.get("icc_profile"), turn_of(picture)
        picture, alpha = _colors_and_alpha(picture)
        return _finished(picture, alpha, profile, turn)


def _colors_and_alpha(picture: Image.Image) -> tuple[Image.Image, Image.Image | None]:
    mode, alpha = color_mode(picture), None
    if picture.mode.startswith("I"):
        # Sixteen-bit grey would be clipped to white, not scaled.
        levels = picture.convert("I")
        if (clear := picture.info.get("transparency")) is not None:
            alpha = levels.point([255 * (level != clear) for level in range(65536)], "L")
        return levels.point(lambda level: level / 257 + 0.5).convert("L"), alpha
    if picture.has_transparency_data:
        picture = picture if picture.mode == "RGBA" else picture.convert("RGBA")
        alpha = picture.getchannel("A")
    return picture if picture.mode == mode else picture.convert(mode), alpha


def _finished(
    colors: Image.Image, alpha: Image.Image | None, profile: bytes | None, turn: Image.Transpose | None
) -> Image.Image:
    if transform := to_srgb(profile, colors.mode):
        colors = transform.apply(colors)
    elif colors.mode != "RGB":
        colors = colors.convert("RGB")
    colors.info = {}
    if alpha and alpha.getextrema()[0] != 255:
        colors.putalpha(alpha)
    return colors if turn is None else colors.transpose(turn)
