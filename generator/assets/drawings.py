"""Reads a game's vector art."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from generator.geometry import Size

if TYPE_CHECKING:
    from generator.assets.fonts import Fonts

DRAWING_SUFFIXES = (".svg",)


class Drawing(NamedTuple):
    digest: str
    size: Size
    shapes: Any


class Drawings:
    def __init__(self, root: Path, fonts: "Fonts") -> None:
        self._root, self._fonts = root, fonts

    def read(self, path: Path, data: bytes, digest: str) -> Drawing:
        from generator.assets.svg import read_svg

        shapes = read_svg(path.name, data)
        return Drawing(digest, Size(shapes.width, shapes.height), shapes)
