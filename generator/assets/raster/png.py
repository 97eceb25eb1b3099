"""Reads and writes PNG's compressed rows, which a PDF can hold just as they are."""

import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import deflate
from PIL import Image, ImageChops

SIGNATURE = b"\x89PNG\r\n\x1a\n"
GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
_CHANNELS = {GREY: 1, RGB: 3, PALETTE: 1, GREY_ALPHA: 2, RGBA: 4}
# Each row starts with a byte that says what its values are taken from.
_NOTHING, _ABOVE, _AVERAGE, _LAST_PREDICTOR = 0, 2, 3, 4
_STRIPS, _STRIP_ROWS = 3, 8


class Png(NamedTuple):
    width: int
    height: int
    depth: int
    color_type: int
    palette: bytes
    rows: bytes

    @property
    def channels(self) -> int:
        return _CHANNELS[self.color_type]

    def missing_rows(self) -> int | None:
        """How many rows the data is short of. None if it is at fault in another way.

        Unpacking the rows proves as much as decoding them, in far less time.
        """
        stride = 1 + (self.width * self.channels * self.depth + 7) // 8
        with suppress(deflate.DeflateError):
            rows = deflate.zlib_decompress(self.rows, stride * self.height)
            if rows and len(rows) % stride == 0 and max(rows[::stride]) <= _LAST_PREDICTOR:
                return self.height - len(rows) // stride
        return None


def _chunks(data: bytes) -> Iterator[tuple[bytes, memoryview]]:
    view, at = memoryview(data), len(SIGNATURE)
    while at + 12 <= len(data):
        length, name = struct.unpack_from(">I4s", data, at)
        if name == b"IEND":
            return
        yield name, view[at + 8 : at + 8 + length]
        at += length + 12


def simple_png(data: bytes) -> Png | None:
    """Take a PNG apart. None for any other file, and for one that needs a whole decoder to be understood."""
    if not data.startswith(SIGNATURE + b"\0\0\0\rIHDR") or len(data) < 33:
        return None
    width, height, depth, color_type, methods = struct.unpack_from(">IIBB3s", data, 16)
    palette, rows = b"", []
    for name, body in _chunks(data):
        if name == b"IDAT":
            rows.append(body)
        elif name == b"acTL" or (rows and name != b"tIME" and bytes(body[:5]) != b"date:"):
            return None  # It is animated, or a late chunk may say which way is up.
        elif name == b"PLTE":
            palette = bytes(body)
    is_interlaced = any(methods)
    if is_interlaced or color_type not in _CHANNELS or (color_type == PALETTE and not palette):
        return None
    return Png(width, height, depth, color_type, palette, b"".join(rows))


def _predicted(pixels: Image.Image, predictor: int) -> bytearray:
    """The rows, each as its predictor's number and then what that predictor leaves unsaid."""
    width, height = pixels.size
    if predictor != _NOTHING:
        guess = pixels.crop((0, -1, width, height - 1))
        if predictor == _AVERAGE:
            guess = ImageChops.add(guess, pixels.crop((-1, 0, width - 1, height)), scale=2)
        pixels = ImageChops.subtract_modulo(pixels, guess)
    # Each row is given a spare byte at its end, which then serves as the first of the next.
    stride = width * len(pixels.mode) + 1
    rows = bytearray(1)
    rows += memoryview(pixels.tobytes("raw", pixels.mode, stride))[:-1]
    rows[::stride] = bytes([predictor]) * height
    return rows


def compressed_rows(pixels: Image.Image, level: int) -> bytes:
    """Compress a grey, RGB or RGBA picture, with the predictor that does best on a few strips of it."""
    sample = Image.new(pixels.mode, (pixels.width, _STRIPS * _STRIP_ROWS))
    for index in range(_STRIPS):
        top = pixels.height * (2 * index + 1) // (2 * _STRIPS)
        sample.paste(pixels.crop((0, top, pixels.width, top + _STRIP_ROWS)), (0, index * _STRIP_ROWS))

    def cost(predictor: int) -> int:
        return len(deflate.zlib_compress(_predicted(sample, predictor), 1))

    best = min((_NOTHING, _ABOVE, _AVERAGE), key=cost)
    return bytes(deflate.zlib_compress(_predicted(pixels, best), level))


def png_file(pixels: Image.Image, dpi: float = 72, level: int = 1) -> bytes:
    """Save an RGB or RGBA picture. Pillow takes several times as long, for a file of the same size."""
    dots_per_metre = round(dpi / 0.0254)
    chunks = (
        b"IHDR" + struct.pack(">IIBBxxx", *pixels.size, 8, {"RGB": RGB, "RGBA": RGBA}[pixels.mode]),
        b"pHYs" + struct.pack(">IIB", dots_per_metre, dots_per_metre, 1),
        b"IDAT" + compressed_rows(pixels, level),
        b"IEND",
    )
    parts = [((len(chunk) - 4).to_bytes(4), chunk, deflate.crc32(chunk).to_bytes(4)) for chunk in chunks]
    return b"".join([SIGNATURE, *(part for three in parts for part in three)])
