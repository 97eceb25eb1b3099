"""A text file as lines that give back its very bytes."""

import re

from generator.diagnostics.decoding import CODE_PAGES, decode
from generator.edit.change import Refusal

# What the reader takes for one line end. Some programs double the CR.
LINE_END = re.compile(r"\r{0,3}\n|\r")


class EncodedLines:
    """`lines` are numbered as the reader's are, and keep their ends. The last one has none."""

    def __init__(self, raw: bytes) -> None:
        self._encoding = decode(raw)[1]
        if self._encoding in ("utf-16", "utf-32"):
            self._encoding += "-le" if raw.startswith(b"\xff") else "-be"
        text = raw.decode(self._encoding, "replace")
        # Shift JIS and Big5 have two codes for some characters.
        self.is_exact = text.encode(self._encoding, "replace") == raw
        body = text.lstrip("\ufeff")
        self._start, body = text[: len(text) - len(body)], body.rstrip("\x1a\0")
        self._end = text[len(self._start) + len(body) :]
        parts = re.split(f"({LINE_END.pattern})", body)
        self.lines = [line + end for line, end in zip(parts[::2], [*parts[1::2], ""], strict=True)]

    def encoded(self, text: str) -> bytes:
        try:
            return (self._start + text + self._end).encode(self._encoding)
        except UnicodeEncodeError as failure:
            raise Refusal(
                f"The file is saved as {CODE_PAGES.get(self._encoding, self._encoding)}, which has no "
                f"'{failure.object[failure.start]}'. Save it as UTF-8 (in Excel: 'CSV UTF-8') first."
            ) from failure
