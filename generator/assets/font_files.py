"""Reads a game's font file, and refuses one that could not be printed with."""

import struct
from functools import partial
from hashlib import sha256
from io import BytesIO
from itertools import islice
from pathlib import Path

from generator import limits
from generator.assets.font import Font, is_visible, load_font
from generator.assets.game_files import read_asset
from generator.diagnostics import Mistake

_NO_EMBEDDING, _WHOLE_OR_BITMAP_ONLY = 0x2, 0x300
_WOFF2_HEADER = 48


def read_font(path: Path, root: Path) -> Font:
    data = read_asset(path, root, "bad-font")
    if data.startswith(b"wOF2"):
        from generator.cache import cached

        data = cached(("woff2", sha256(data).hexdigest()), partial(_unpacked, path, data))
    font = load_font(path, data)
    if not font.face.glyph_count:
        raise unusable(path, "it is not a TrueType, OpenType or WOFF2 font")
    rights = int.from_bytes(font.face.reference_table("OS/2").data[8:10])
    if rights == _NO_EMBEDDING or rights & _WHOLE_OR_BITMAP_ONLY:
        raise unusable(path, "its licence forbids embedding it in a PDF")
    if _is_cut_short(font.data):
        raise unusable(path, "it is damaged")
    if not any(map(font.has, islice(filter(is_visible, map(chr, font.face.unicodes)), 5000))):
        raise unusable(
            path, "its pictures are stored as SVG" if has_only_svg_colors(font) else "it draws nothing"
        )
    return font


def has_only_svg_colors(font: Font) -> bool:
    return bool(font.face.has_color_svg) and not font.has_colors


def unusable(path: Path, reason: str) -> Mistake:
    hint = "Replace it with a sound .ttf, .otf or .woff2 file."
    return Mistake("bad-font", f"The font '{path.name}' cannot be used: {reason}.", hint)


def _is_cut_short(data: bytes) -> bool:
    """Whether a table runs past the end of the file. HarfBuzz would draw its glyphs as blanks."""
    start = int.from_bytes(data[12:16]) if data.startswith(b"ttcf") else 0
    size = 16 * int.from_bytes(data[start + 4 : start + 6])
    tables = data[start + 12 : start + 12 + size]
    return len(tables) < size or any(sum(place) > len(data) for place in struct.iter_unpack(">8xII", tables))


def _unpacked(path: Path, data: bytes) -> bytes:
    """A WOFF2 file as the plain font that it holds."""
    import logging

    import brotli
    from fontTools.ttLib import TTFont
    from fontTools.ttLib.woff2 import WOFF2DirectoryEntry

    logging.getLogger("fontTools").addHandler(logging.NullHandler())
    file, saved = BytesIO(data), BytesIO()
    try:
        # fontTools unpacks without a limit, so the true size is found first.
        file.seek(_WOFF2_HEADER)
        for _ in range(int.from_bytes(data[12:14])):
            WOFF2DirectoryEntry().fromFile(file)
        packed = file.read(int.from_bytes(data[20:24]))
        if (
            len(brotli.Decompressor().process(packed, output_buffer_limit=limits.ASSET_BYTES))
            >= limits.ASSET_BYTES
        ):
            raise Mistake(
                "limit-exceeded", f"'{path.name}' unpacks to over {limits.ASSET_BYTES // 10**6} MB."
            )
        font = TTFont(BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
        font.flavor = None
        font.save(saved)
    except Mistake:
        raise
    except Exception as failure:  # A damaged font fails in any way at all.
        raise unusable(path, "it is damaged") from failure
    return saved.getvalue()
