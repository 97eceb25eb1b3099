"""Reads a game's book/style.css, and finds its pictures and fonts before a browser or WeasyPrint sees it."""

from itertools import takewhile
from pathlib import Path
from typing import Any

from generator import limits
from generator.assets.game_files import refuse_outside
from generator.books.html.pictures import file_for_css
from generator.books.typesetting.job import SCHEME, Stylesheet
from generator.diagnostics import Mistake, Report, Span
from generator.layout.theme import Theme
from generator.read.text import read_text

_REFUSED_RULES = {
    "import": "Keep all of the game's CSS in book/style.css.",
    "font-face": "Put the font's files in fonts/, and name its family in font-family.",
}
_NOT_FAMILIES = {"", "inherit", "initial", "unset"}


class OwnStyle:
    def __init__(self, theme: Theme, report: Report) -> None:
        self._theme, self._report = theme, report
        self._path = theme.game.root / "book" / "style.css"
        self.sheets: tuple[Stylesheet, ...] = ()
        self.families: list[str] = []
        self.images: dict[str, Path | bytes] = {}
        if self._path.is_symlink() or self._path.exists():
            try:
                self._read()
            except Mistake as fault:
                report.add(fault.at(Span(str(self._path))))

    def _read(self) -> None:
        import tinycss2

        refuse_outside(self._path, self._theme.game.root, "book/style.css")
        text = read_text(self._path, self._report) or ""
        if len(text) > limits.BOOK_CHARACTERS:
            message = f"This is over the limit of {limits.BOOK_CHARACTERS:,} characters."
            raise Mistake("limit-exceeded", message)
        nodes = tinycss2.parse_component_value_list(text)
        self._inspect(nodes, depth=0)
        self.sheets = (Stylesheet(str(self._path), tinycss2.serialize(nodes)),)

    def _inspect(self, nodes: list[Any], depth: int) -> None:
        if depth > limits.NESTING:
            raise Mistake("limit-exceeded", f"Brackets nest past the limit of {limits.NESTING} levels.")
        words = [node for node in nodes if node.type not in ("whitespace", "comment")]
        for index, node in enumerate(words):
            span = Span(str(self._path), node.source_line, node.source_column)
            try:
                if node.type == "at-keyword" and node.lower_value in _REFUSED_RULES:
                    message = f"A book's stylesheet may not use @{node.lower_value}."
                    self._report.error("outside-game", span, message, _REFUSED_RULES[node.lower_value])
                elif node.type == "url":
                    node.representation = f"url({self._image(node.value)})"
                elif node.type == "function" and node.lower_name == "url":
                    for name in (part for part in node.arguments if part.type == "string"):
                        name.representation = f'"{self._image(name.value)}"'
                elif node.type == "ident" and node.lower_value in ("font", "font-family"):
                    self._font(words[index + 1 : index + 40])
            except Mistake as fault:
                self._report.add(fault.at(span))
            self._inspect(getattr(node, "content", None) or getattr(node, "arguments", []), depth + 1)

    def _image(self, name: str) -> str:
        # CSS names a file from the stylesheet's own folder; the rest of a game, from the game's.
        beside = self._path.parent / name
        is_beside = name.startswith("../") or (len(name) < 200 and "\0" not in name and beside.is_file())
        image = self._theme.assets.images.get(f"book/{name}" if is_beside else name)
        suffix, file = file_for_css(image)
        address = f"{SCHEME}image-{image.digest[:16]}{suffix}"
        self.images[address] = file
        return address

    def _font(self, declaration: list[Any]) -> None:
        """Note a declaration's first font family. Only it must exist: the others are fallbacks."""
        if declaration[:1] != [":"]:
            return
        first = list(takewhile(lambda node: node not in (",", ";", "!"), declaration[1:]))
        names = takewhile(lambda node: node.type in ("ident", "string"), reversed(first))
        family = " ".join(reversed([node.value for node in names]))
        if family not in _NOT_FAMILIES:
            self._theme.assets.fonts.files(family)
            self.families.append(family)
