"""Sends a book's finished HTML to be typeset, and locates what the typesetter finds."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from generator import limits
from generator.books.html.inline import printed_text
from generator.books.html.source_lines import SourceLines
from generator.books.html.writer import BookWriter
from generator.books.typesetting import processes
from generator.books.typesetting.job import Finding, Typeset, TypesetJob
from generator.diagnostics import Diagnostic, Span, error, warning

_AT = re.compile(r'data-at="([0-9]+)"')
_UNSEEN = ("Cc", "Cf", "Zs", "Zl", "Zp")


class BookInProgress:
    """A book being typeset. That starts at once, in the background, unless there are errors already."""

    def __init__(
        self,
        book: BookWriter,
        name: str,
        text: str,
        stylesheet: str,
        source: SourceLines | None = None,
        most_pages: int | None = None,
    ) -> None:
        resources = book.resources
        self.writer, self.name, self._source = book, name, source
        sheets = (resources.stylesheet("base.css", book.page), resources.stylesheet(stylesheet, book.page))
        paths = resources.font_files | resources.own_style.images
        # The typesetter works in a folder of its own.
        files = {url: file if isinstance(file, bytes) else file.absolute() for url, file in paths.items()}
        self.job = TypesetJob(
            str(text),
            resources.font_faces,
            (*sheets, *resources.own_style.sheets),
            files | book.pictures.stand_ins(),
            most_pages,
            name,
            lists_text=resources.has_own_look,
        )
        book.report.extend(self._missing_glyphs())
        if self.job.html.count("</") > limits.BOOK_ELEMENTS:
            message = f"The book has more than {limits.BOOK_ELEMENTS:,} paragraphs, cells and marked words."
            book.report.error("limit-exceeded", book.span, message, "Shorten it, or split the game.")
        is_broken = book.report.has_errors or resources.report.has_errors
        self._future = None if is_broken else processes.TYPESETTERS.submit(self.job)

    @cached_property
    def typeset(self) -> Typeset:
        return self._future.result() if self._future else Typeset()

    def diagnostics(self, from_pixels: Iterable[Finding]) -> list[Diagnostic]:
        findings: dict[object, Finding] = {}
        for finding in (*self.typeset.findings, *from_pixels):
            # What hides one line of a paragraph most often hides the next ones too.
            is_of_a_passage = finding.words or finding.at is not None
            key = (finding.at, finding.code, finding.is_error) if is_of_a_passage else finding
            findings.setdefault(key, finding)
        found = [*self.writer.report, *map(self._located, findings.values())]
        return [replace(each, item=each.item or self.writer.item) for each in found]

    def _located(self, finding: Finding) -> Diagnostic:
        in_stylesheet = Span(finding.file, finding.line, finding.column)
        span = in_stylesheet if finding.file else self.writer.place(finding.at)
        if self._source and finding.words:
            span = self._source.narrowed(span, finding.words)
        return (error if finding.is_error else warning)(finding.code, span, finding.message, finding.hint)

    def _missing_glyphs(self) -> Iterator[Diagnostic]:
        fonts = self.writer.context.assets.fonts
        cuts = [fonts.cut(family).font for family in self.writer.resources.families]
        missing = [
            character
            for character in dict.fromkeys(printed_text(self.job.html))
            if unicodedata.category(character) not in _UNSEEN
            and not "\ufe00" <= character <= "\ufe0f"
            and not any(font.has(character) for font in cuts)
        ]
        by_line: dict[tuple[str, int], tuple[Span, list[str]]] = {}
        for character in missing[:200]:
            span = self._span_of(character)
            by_line.setdefault(span[:2], (span, []))[1].append(character)
        for span, characters in by_line.values():
            named = ", ".join(f"'{character}' (U+{ord(character):04X})" for character in characters[:5])
            more = f" or {len(characters) - 5} more" if characters[5:] else ""
            hint = "Put a font that has it in the game's fonts/ folder, or use another character."
            yield error("missing-glyph", span, f"No font has {named}{more}.", hint, subject=characters[0])

    def _span_of(self, character: str) -> Span:
        if written := self._source and self._source.find(character):
            return written
        before = _AT.findall(self.job.html.partition(character)[0])
        return self.writer.place(before[-1] if before else None)
