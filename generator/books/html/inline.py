"""Renders content text as HTML, by the same rules as on a card."""

import re
from html import unescape

from markupsafe import Markup, escape

from generator.assets.icons import icon_path
from generator.assets.images import Image
from generator.books.html.house_marks import with_styled_corners
from generator.books.html.pictures import BookPictures, image_picture
from generator.books.html.placeholders import RESERVED
from generator.diagnostics import Mistake, Report, Span
from generator.geometry import MM
from generator.layout.theme import Theme
from generator.text import house, markup

_INDENT = "\u00a0" * 5
_TAG = re.compile(r"<[^<>]*>")
_ICON = Markup('<svg class="icon" viewBox="0 0 512 512"><path fill="currentColor" d="{}"/></svg>')


class Inline:
    def __init__(self, theme: Theme, pictures: BookPictures, report: Report) -> None:
        self._theme, self._pictures, self._report = theme, pictures, report

    def icon(self, name: str, span: Span) -> Markup:
        if not name:
            return Markup()
        try:
            found = self._theme.assets.icon(name)
            if isinstance(found, Image):
                return self._pictures.tag(image_picture(found, 40 * MM), name, "inline")
        except Mistake as fault:
            self._report.add(fault.at(span))
            return Markup()
        return _ICON.format(icon_path(name))

    def lines(self, text: str, span: Span) -> list[Markup]:
        lines = [
            escape(f"{_INDENT * paragraph.depth}{paragraph.marker} " if paragraph.marker else "")
            + Markup().join(self._run(run, span) for run in paragraph.runs)
            for paragraph in markup.parse(RESERVED.sub("", text))
        ]
        return [with_styled_corners(line) for line in lines] if house.END in text else lines

    def text(self, text: str, span: Span) -> Markup:
        return Markup("<br>").join(self.lines(text, span))

    def spaced(self, text: str, span: Span) -> Markup:
        """Render text that is part of a sentence, and keep a space at either end."""
        before, after = (" " if end.isspace() else "" for end in (text[:1], text[-1:]))
        return before + self.text(text, span) + after

    def _run(self, run: markup.Run, span: Span) -> Markup:
        html = self.icon(run.text, span) if run.icon else escape(run.text)
        html = Markup("<u>{}</u>").format(html) if run.underline else html
        html = Markup("<s>{}</s>").format(html) if run.strike else html
        html = Markup("<em>{}</em>").format(html) if run.italic else html
        return Markup("<strong>{}</strong>").format(html) if run.bold else html


def printed_text(html: str) -> str:
    return unescape(_TAG.sub("", html))


def plain(text: str) -> str:
    """The words of content text, without its markup and icons."""
    runs = markup.parse_line(" ".join(RESERVED.sub("", house.unmarked(text)).split()))
    return "".join(run.text for run in runs if not run.icon)
