"""Gives a raster picture as a PDF holds it: the file's own data where that is right, else converted once."""

import marshal
from io import BytesIO
from typing import Any, NamedTuple

from PIL import Image

from generator.assets.raster import png
from generator.assets.raster.decoding import color_mode, decode, opened, room_for
from generator.assets.raster.files import Raster
from generator.cache import cached
from generator.model.printing import Compression

_DEFLATE_LEVEL = 4
_JPEG_START = b"\xff\xd8"
# For a JPEG that has to be turned, shrunk or brought to sRGB.
_JPEG_AGAIN = 95
# From this quality up, a JPEG keeps its colour as sharp as its lightness.
_SHARP_COLOR = 90
# Flat art stays lossless unless that costs this many times its size as a JPEG.
_WORTH_LOSING = 1.5


class PictureData(NamedTuple):
    """The entries and bytes of an image XObject, and of its mask if it has one."""

    entries: dict[str, Any]
    data: bytes
    mask: tuple[dict[str, Any], bytes] | None = None


def picture_data(raster: Raster, size: tuple[int, int], compression: Compression) -> PictureData:
    """Give the picture with `size` pixels. It may be called from any thread."""
    is_whole = raster.measures.is_plain and size == raster.measures[:2]
    if is_whole and not compression.jpeg:
        return _untouched(raster.file.read())

    def convert() -> bytes:
        data = raster.file.read()
        with room_for(*raster.measures[:2]):
            made = _converted(data, size, compression.jpeg)
        # A second compression is not worth a small saving.
        is_no_gain = is_whole and len(data) < len(made.data) * _WORTH_LOSING
        return marshal.dumps(tuple(_untouched(data) if is_no_gain else made))

    return PictureData(
        *marshal.loads(cached(("picture", raster.file.digest, size, compression.jpeg), convert))
    )


def srgb_file(raster: Raster) -> bytes:
    """The picture as an upright sRGB file: a JPEG if it was one, and else a PNG."""

    def convert() -> bytes:
        pixels = decode(data := raster.file.read())
        return _lossy(pixels, _JPEG_AGAIN).data if data.startswith(_JPEG_START) else png.png_file(pixels)

    return cached(("file", raster.file.digest), convert)


def _untouched(data: bytes) -> PictureData:
    if not (parts := png.simple_png(data)):
        picture = opened(data)
        return _jpeg(picture.size, color_mode(picture), data)
    entries = _row_entries(parts[:2], parts.channels, parts.depth)
    if parts.color_type == png.PALETTE:
        colors = 2**parts.depth
        palette = parts.palette.ljust(3 * colors, b"\0")[: 3 * colors]
        entries["ColorSpace"] = f"[/Indexed /DeviceRGB {colors - 1} <{palette.hex()}>]"
    return PictureData(entries, parts.rows)


def _converted(data: bytes, size: tuple[int, int], quality: int | None) -> PictureData:
    pixels = decode(data, least=(2 * size[0], 2 * size[1]))
    if pixels.size != size:
        pixels = pixels.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
    mask = None
    if pixels.mode == "RGBA":
        mask, pixels = _lossless(pixels.getchannel("A"))[:2], pixels.convert("RGB")
    # JPEG cannot hold more.
    may_be_jpeg = max(size) <= 65_500
    if may_be_jpeg and data.startswith(_JPEG_START):
        return _lossy(pixels, quality or _JPEG_AGAIN)
    made = _lossless(pixels)
    if may_be_jpeg and quality:
        lossy = _lossy(pixels, quality)
        made = lossy if len(made.data) > len(lossy.data) * _WORTH_LOSING else made
    return made._replace(mask=mask)


def _lossless(pixels: Image.Image) -> PictureData:
    entries = _row_entries(pixels.size, len(pixels.mode), 8)
    return PictureData(entries, png.compressed_rows(pixels, _DEFLATE_LEVEL))


def _lossy(pixels: Image.Image, quality: int) -> PictureData:
    saved = BytesIO()
    pixels.save(saved, "JPEG", quality=quality, subsampling=0 if quality >= _SHARP_COLOR else 2)
    return _jpeg(pixels.size, "RGB", saved.getvalue())


def _jpeg(size: tuple[int, int], mode: str, data: bytes) -> PictureData:
    return PictureData({**_entries(size, len(mode), 8), "Filter": "/DCTDecode"}, data)


def _row_entries(size: tuple[int, int], channels: int, depth: int) -> dict[str, Any]:
    predictor = f"<< /Predictor 15 /Colors {channels} /BitsPerComponent {depth} /Columns {size[0]} >>"
    return {**_entries(size, channels, depth), "Filter": "/FlateDecode", "DecodeParms": predictor}


def _entries(size: tuple[int, int], channels: int, depth: int) -> dict[str, Any]:
    entries = {"Type": "/XObject", "Subtype": "/Image", "Width": size[0], "Height": size[1]}
    return {
        **entries,
        "BitsPerComponent": depth,
        "ColorSpace": "/DeviceGray" if channels == 1 else "/DeviceRGB",
    }
