"""A file's text exactly as it is stored, and the way from the reader's lines and columns to it."""

import codecs
import re
import unicodedata
from bisect import bisect_right
from itertools import accumulate

from generator.diagnostics import Mistake, Report
from generator.diagnostics.decoding import decode
from generator.edit.change import Refusal
from generator.read.text import text_of, unfenced

LINE_END = re.compile(r"\r\r\n|\r\n|\r|\n")


class FileText:
    def __init__(self, raw: bytes) -> None:
        try:
            whole = text_of(raw, "", Report())
        except Mistake as mistake:
            raise Refusal(f"{mistake.at().message} Mend that first.") from mistake
        self.encoding = decode(raw)[1]
        if self.encoding in ("utf-16", "utf-32"):
            self.encoding += "-le" if raw.startswith(codecs.BOM_UTF16_LE) else "-be"
        stored = raw.decode(self.encoding, "replace")
        if stored.encode(self.encoding, "replace") != raw:
            raise Refusal("The file's encoding cannot be written back exactly. Save it as UTF-8 first.")
        # What the reader parses.
        self.read = unfenced(whole)
        self._head = "\ufeff" * stored.startswith("\ufeff")
        end = len(stored.rstrip("\x1a\0")) if self.read == whole else stored.rindex("```")
        self.text, self._tail = stored[len(self._head) : end], stored[end:]
        first = LINE_END.search(self.text)
        self.line_end = first[0] if first else "\n"
        # Every line then has an end, which saves the last from being a case of its own.
        self.is_unended = self.text[-1:] not in ("", "\r", "\n")
        self.text += self.line_end * self.is_unended
        if "\r" in self.text:
            self.starts = [0, *(found.end() for found in LINE_END.finditer(self.text))]
        else:
            self.starts = [0, *accumulate(len(line) + 1 for line in self.text.split("\n")[:-1])]
        self.starts.append(len(self.text))
        self.has_plain_columns = _as_read(self.text) == self.text

    def offset(self, line: int, column: int) -> int:
        """Find the reader's line and column, counted from 0. It joins accents to their letters."""
        start = self.starts[line]
        if self.has_plain_columns or _as_read(stored := self.text[start : self.end_of_line(start)]) == stored:
            return start + column
        lengths = range(len(stored) + 1)
        return start + bisect_right(lengths, column, key=lambda length: len(_as_read(stored[:length]))) - 1

    def line_number(self, offset: int) -> int:
        return bisect_right(self.starts, offset)

    def start_of_line(self, offset: int) -> int:
        return self.starts[bisect_right(self.starts, offset) - 1]

    def column(self, offset: int) -> int:
        return offset - self.start_of_line(offset)

    def end_of_line(self, offset: int) -> int:
        found = LINE_END.search(self.text, offset)
        return found.start() if found else len(self.text)

    def next_line(self, offset: int) -> int:
        found = LINE_END.search(self.text, offset)
        return found.end() if found else len(self.text)

    def margin(self, offset: int) -> str:
        """The indentation of the line that holds an offset."""
        before = self.text[(start := self.start_of_line(offset)) : min(offset, start + 200)]
        return before[: len(before) - len(before.lstrip(" \t"))]

    def is_tall(self, start: int, end: int) -> bool:
        return bool(LINE_END.search(self.text, start, end))

    def can_hold(self, text: str) -> bool:
        return text.encode(self.encoding, "replace").decode(self.encoding, "replace") == text

    def encoded(self, text: str) -> bytes:
        return (self._head + text + self._tail).encode(self.encoding)


def _as_read(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFC", text.replace("\ufeff", ""))
