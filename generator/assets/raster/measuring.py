"""Checks that a picture can be read, and measures it. The cache spares doing so twice."""

from contextlib import suppress
from typing import NamedTuple

from PIL import Image

from generator import limits
from generator.assets.raster import png
from generator.assets.raster.decoding import color_mode, decode, opened, room_for, turn_of
from generator.assets.raster.doubts import doubt_of
from generator.assets.raster.profiles import to_srgb
from generator.diagnostics import Mistake, plural

THUMBNAIL = 24
# Every PDF reader knows baseline and progressive JPEG. Not all know the lossless and arithmetic kinds.
_PLAIN_FRAMES, _FRAMES = {0xC0, 0xC1, 0xC2}, {*range(0xC0, 0xD0)} - {0xC4, 0xC8, 0xCC}


class Measures(NamedTuple):
    # The right way up.
    width: int
    height: int
    # Whether a PDF can hold the file's own compressed data.
    is_plain: bool
    # Empty where the picture was checked without being decoded.
    thumbnail: bytes
    # What may print wrongly, as the rest of a sentence that starts with its name.
    doubt: str = ""


def measure(name: str, data: bytes) -> Measures:
    try:
        measures = _of_png(data) or _of_jpeg(data) or _decoded(data)
        with suppress(OSError, ValueError):  # Pillow may not know a deep TIFF.
            return measures._replace(doubt=measures.doubt or doubt_of(opened(data), data))
        return measures
    except Image.DecompressionBombError as failure:
        message = f"'{name}' is over the limit of {limits.IMAGE_PIXELS // 10**6} million pixels."
        raise Mistake("limit-exceeded", message, "Save a smaller copy.") from failure
    except MemoryError:
        raise
    except Exception as failure:  # Pillow's decoders fail in many ways.
        hint = "Save it again as PNG, JPEG or SVG."
        raise Mistake("bad-image", f"'{name}' is damaged, or not an image.", hint) from failure


def thumbnail_of(data: bytes) -> bytes:
    """The picture's rough colours, as rows of RGBA."""
    return _shrunk(decode(data, least=(THUMBNAIL, THUMBNAIL)))


def _shrunk(pixels: Image.Image) -> bytes:
    return pixels.resize((THUMBNAIL, THUMBNAIL), Image.Resampling.BOX).convert("RGBA").tobytes()


def _is_srgb(picture: Image.Image) -> bool:
    return picture.mode != "CMYK" and not to_srgb(picture.info.get("icc_profile"), color_mode(picture))


def _of_png(data: bytes) -> Measures | None:
    if not (parts := png.simple_png(data)):
        return None
    picture = opened(data)
    with room_for(*picture.size):
        is_upright = turn_of(picture) is None and picture.size == parts[:2]
        if not is_upright or (missing := parts.missing_rows()) is None:
            return None
    if missing:
        return _decoded(data)._replace(doubt=f"lacks its last {plural(missing, 'row')} of pixels.")
    is_plain = parts.depth <= 8 and not picture.has_transparency_data and _is_srgb(picture)
    return Measures(*picture.size, is_plain, b"")


def _of_jpeg(data: bytes) -> Measures | None:
    if not data.startswith(b"\xff\xd8\xff") or turn_of(picture := opened(data)) is not None:
        return None
    # Decoding it small still reads every byte.
    return Measures(*picture.size, _has_plain_frame(data) and _is_srgb(picture), thumbnail_of(data))


def _has_plain_frame(jpeg: bytes) -> bool:
    at = 2
    while jpeg[at : at + 1] == b"\xff" and at + 4 < len(jpeg):
        if jpeg[at + 1] in _FRAMES:
            return jpeg[at + 1] in _PLAIN_FRAMES
        at += 2 + int.from_bytes(jpeg[at + 2 : at + 4])
    return False


def _decoded(data: bytes) -> Measures:
    pixels = decode(data)
    return Measures(*pixels.size, False, _shrunk(pixels))
