"""Reads the TIFFs that Pillow does not: floating point, 32 bits, odd depths, and deep grey with alpha.

Pillow still undoes the compression. Each strip or tile is handed to it as an eight-bit grey picture.
"""

import math
import struct
import sys
from array import array
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from itertools import accumulate
from typing import cast

from PIL import Image, ImageChops
from PIL import TiffImagePlugin as Tiff

from generator import limits
from generator.assets.raster.profiles import GAMMA, with_gamma

_WHITE_IS_ZERO, _SIGNED, _FLOAT, _DIFFERENCES, _FLOAT_DIFFERENCES = 0, 2, 3, 2, 3
# By the file's "photometric interpretation".
_MODES = {0: "L", 1: "L", 2: "RGB", 5: "CMYK"}
_MULTIPLIED_ALPHA, _ALPHA = 1, 2
# White is 1 in floating point, but highlights may go over it.
_BRIGHTEST_GLARE = 16
_MOST_SAMPLES, _MOST_PIECES = 16, 100_000
_BAND_BYTES = 2_000_000


class DeepTiff:
    def __init__(self, data: bytes) -> None:
        self._data, file = data, BytesIO(data)
        # Pillow knows a BigTIFF only by its little-endian header.
        header = b"II+\0" + data[4:16] if b"+" in data[2:4] else data[:8]
        tags = self._tags = Tiff.ImageFileDirectory_v2(header, prefix=data[:2])
        file.seek(tags.next)
        tags.load(file)
        self.size: tuple[int, int] = tags[Tiff.IMAGEWIDTH], tags[Tiff.IMAGELENGTH]
        self._bits, self._format = self.tag(Tiff.BITSPERSAMPLE), self.tag(Tiff.SAMPLEFORMAT)
        if self._bits <= 8:
            self._format = 1  # Bytes that say that they are signed seldom are.
        self._samples = self.tag(Tiff.SAMPLESPERPIXEL)
        self._is_planar = self.tag(Tiff.PLANAR_CONFIGURATION) == 2 and self._samples > 1
        self._mode = _MODES.get(self.tag(Tiff.PHOTOMETRIC_INTERPRETATION), "")
        self._curved = with_gamma(tags.get(Tiff.ICCPROFILE), self._mode) if self._bits > 8 else None
        self.profile: bytes | None = self._curved or tags.get(Tiff.ICCPROFILE)

    def tag(self, number: int, usual: int = 1) -> int:
        value = self._tags.get(number, usual)
        return int(value[0] if isinstance(value, tuple) else value)

    @property
    def is_beyond_pillow(self) -> bool:
        """Whether Pillow would refuse it, misread it, or leave bands in its shadows."""
        inks, kind = len(self._mode), self.tag(Tiff.PHOTOMETRIC_INTERPRETATION)
        if not inks or self.tag(Tiff.COMPRESSION) in (6, 7):  # JPEG needs the whole file.
            return False
        if self._data.startswith(b"MM\0+") or self.tag(Tiff.SAMPLEFORMAT) != 1 or self._curved:
            return True
        if self._samples > inks and self._mode != "RGB":
            return True
        if self._bits == 16:
            return self._is_planar or kind == _WHITE_IS_ZERO or self._samples > 4
        return self._samples > 4 or self._bits not in ((1, 2, 4, 8) if inks == 1 else (8,))

    def decode(self) -> tuple[Image.Image, Image.Image | None]:
        """Decode its colours, and its alpha if it has one, with eight bits to a channel."""
        inks = len(self._mode)
        if not (inks <= self._samples <= _MOST_SAMPLES and (0 < self._bits <= 32 or self._bits == 64)):
            raise ValueError("The samples make no picture.")
        extra = self.tag(Tiff.EXTRASAMPLES, _ALPHA) if self._samples > inks else 0
        count = inks + (extra in (_ALPHA, _MULTIPLIED_ALPHA))
        bits = 32 if self._bits in (24, 64) else self._bits
        white = 1 if self._format == _FLOAT else 2 ** (bits - (self._format == _SIGNED)) - 1
        channels, highest = self._channels(count, white)
        # Some programs keep eight or sixteen bits' worth in a deep file, which would print white or black.
        if bits == 32 and not self.profile and _BRIGHTEST_GLARE < highest <= 65535:
            channels, _ = self._channels(count, 255 if highest <= 255 else 65535)
        if self.tag(Tiff.PHOTOMETRIC_INTERPRETATION) == _WHITE_IS_ZERO:
            channels[0] = ImageChops.invert(channels[0])
        colors, alpha = channels[:inks], channels[inks] if count > inks else None
        if alpha and extra == _MULTIPLIED_ALPHA:
            share = alpha.point(_table(False, bool(self._curved))[::257])
            colors = [Image.merge("La", [one, share]).convert("LA").getchannel(0) for one in colors]
        return Image.merge(self._mode, colors), alpha

    def _channels(self, count: int, white: int) -> tuple[list[Image.Image], float]:
        """Decode the first `count` channels, and find the highest value in the file."""
        channels, highest = [Image.new("L", self.size) for _ in range(count)], 0.0
        together = 1 if self._is_planar else self._samples
        is_half = self._bits == 16 and self._format == _FLOAT
        for first, left, top, width, rows in self._bands():
            values = self._values(rows, width * together)
            highest = max(highest, cast(float, values.getextrema()[1]))
            levels = values.point(lambda value: value * (1 if is_half else 65535 / white) + 0.5).convert("I")
            for index in range(first, min(first + together, count)):
                table = _table(is_half, bool(self._curved) and index < len(self._mode))
                own = levels.point(table, "L").tobytes()[index - first :: together]
                channels[index].paste(Image.frombytes("L", (width, levels.height), own), (left, top))
        return channels, highest

    def _bands(self) -> Iterator[tuple[int, int, int, int, bytes]]:
        """Yield the first channel, left, top, width and rows of each tile, or of a few strips at a time."""
        (width, height), tags = self.size, self._tags
        is_tiled = Tiff.TILEOFFSETS in tags
        across = tags[Tiff.TILEWIDTH] if is_tiled else width
        down = tags[Tiff.TILELENGTH] if is_tiled else min(tags.get(Tiff.ROWSPERSTRIP, height), height)
        stride = math.ceil(across * (1 if self._is_planar else self._samples) * self._bits / 8)
        if across * down > limits.IMAGE_PIXELS:
            raise Image.DecompressionBombError
        lists = (
            (Tiff.TILEOFFSETS, Tiff.TILEBYTECOUNTS) if is_tiled else (Tiff.STRIPOFFSETS, Tiff.STRIPBYTECOUNTS)
        )
        if len(tags[lists[0]]) > _MOST_PIECES:
            raise ValueError("No program cuts a picture into so many strips or tiles.")
        places = zip(*(tags[each] for each in lists), strict=True)
        step = max(_BAND_BYTES // stride, 1)
        for plane in range(self._samples if self._is_planar else 1):
            for top in range(0, height, down):
                for left in range(0, width, across):
                    (start, length), count = next(places), min(down, height - top)
                    rows = self._unpacked(self._data[start : start + length], stride, count)
                    for row in range(0, count, step):
                        yield plane, left, top + row, across, rows[row * stride : (row + step) * stride]

    def _unpacked(self, packed: bytes, stride: int, count: int) -> bytes:
        fields = {256: stride, 257: count, 258: 8, 259: self.tag(Tiff.COMPRESSION), 262: 1}
        fields |= {273: 8 + 2 + 8 * 12 + 4, 278: count, 279: len(packed)}
        entries = b"".join(struct.pack("<HHII", tag, 4, 1, value) for tag, value in fields.items())
        grey = b"II*\0" + struct.pack("<IH", 8, len(fields)) + entries + bytes(4) + packed
        return Image.open(BytesIO(grey), formats=["TIFF"]).tobytes()

    def _values(self, rows: bytes, across: int) -> Image.Image:
        """Read rows of `across` samples. A half float stays as its sixteen bits."""
        bits, stride = self._bits, math.ceil(across * self._bits / 8)
        size, is_signed = (across, len(rows) // stride), self._format == _SIGNED
        if bits not in (8, 16, 24, 32, 64):
            return Image.frombytes("F", size, rows, "bit", bits, 8, 0, is_signed)
        words = self._words(rows, across)
        if bits == 24 and self._format == _FLOAT:
            # Its exponent has seven bits, where a float's has eight.
            words, bits = array("I", (0 if word >> 31 else (word >> 1) + (64 << 23) for word in words)), 32
        elif bits == 24:
            bits = 32
        elif bits == 64 and self._format != _FLOAT:
            words, bits = array("I", (word >> 32 for word in words)), 32
        kind = "F" if self._format == _FLOAT and bits > 16 else "S" * is_signed
        return Image.frombytes("F", size, words.tobytes(), "raw", f"F;{bits}{'N' * (bits > 8)}{kind}")

    def _words(self, rows: bytes, across: int) -> "array[int]":
        """Read samples of whole bytes, and undo the predictor."""
        size, predictor = self._bits // 8, self.tag(Tiff.PREDICTOR)
        step, code = 1 if self._is_planar else self._samples, {1: "B", 2: "H", 3: "I", 4: "I", 8: "Q"}[size]
        order = "big" if self._data[:2] == b"MM" else "little"
        if predictor == _FLOAT_DIFFERENCES:
            # A row holds the highest byte of each sample, then the next byte of each, and so on.
            apart, together = _summed(array("B", rows), across * size, step).tobytes(), bytearray(len(rows))
            for index, start in enumerate(range(0, len(rows), across)):
                row = index // size * size * across
                together[row + index % size : row + size * across : size] = apart[start : start + across]
            rows, order = bytes(together), "big"
        if size == 3:  # It becomes the three highest bytes of four.
            wider = bytearray(len(rows) // 3 * 4)
            for index in range(3):
                wider[index + (order == "little") :: 4] = rows[index::3]
            rows = bytes(wider)
        words = array(code, rows)
        if order != sys.byteorder:
            words.byteswap()
        return _summed(words, across, step) if predictor == _DIFFERENCES else words


def _summed(words: "array[int]", across: int, step: int) -> "array[int]":
    """Add to each word the one `step` before it in its row."""
    wrapped = (2 ** (8 * words.itemsize) - 1).__and__
    for row in range(0, len(words), across):
        for start in range(row, row + step):
            channel = slice(start, row + across, step)
            words[channel] = array(words.typecode, map(wrapped, accumulate(words[channel])))
    return words


@lru_cache(maxsize=4)
def _table(is_half_float: bool, is_linear: bool) -> list[int]:
    """The eight-bit level for each of sixteen bits."""
    if is_half_float:
        shares = struct.unpack("=65536e", array("H", range(65536)).tobytes())
    else:
        shares = tuple(level / 65535 for level in range(65536))
    power = 1 / GAMMA if is_linear else 1
    return [round(255 * min(share, 1) ** power) if share > 0 else 0 for share in shares]
