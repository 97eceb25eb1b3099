"""Reads a file's bytes and text, within the size limit, and reports doubtful encodings."""

import re
from pathlib import Path

from generator import limits
from generator.diagnostics import Mistake, Report, Span
from generator.diagnostics.decoding import CODE_PAGES, MISREAD, decode

_SAVE_AS_UTF8 = "Save the file as UTF-8 (in Excel: 'CSV UTF-8')."
_NOT_TEXT = re.compile("[\0-\x08\x0e-\x1f\ufffd]")
# UTF-8 that some program read as Windows-1252 and saved again.
_GARBLED = "Ã[¡-¿]|â€[™œ“”˜¦]"


def unfenced(text: str) -> str:
    """Remove the ``` lines that come along when a whole file is copied from a web page."""
    return re.sub(r"(?ms)\A(\s*)```\w*$(.*)^```\s*\Z", r"\1\2", text) if "```" in text else text


def span_at(file: str, text: str, offset: int, length: int = 1) -> Span:
    return Span(file, text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset), length)


def read_bytes(path: Path) -> bytes:
    where = Span(str(path))
    try:
        # A pipe or a device would never end.
        if not path.is_file():
            message = f"{path.name} is not a file that can be read."
            raise Mistake("unreadable-file", message, "Put a plain file in its place.", where)
        with path.open("rb") as file:
            raw = file.read(min(path.stat().st_size, limits.FILE_BYTES) + 1)
    except OSError as failure:
        message = f"{path.name} cannot be read: {failure.strerror}."
        raise Mistake("unreadable-file", message, "Close any program that has it open.", where) from failure
    if len(raw) > limits.FILE_BYTES:
        message = f"{path.name} is over the file size limit of {limits.FILE_BYTES // 1_000_000} MB."
        raise Mistake("limit-exceeded", message, "Split it, and keep pictures in art/.", where)
    return raw


def text_of(raw: bytes, file: str, report: Report) -> str:
    text, encoding = decode(raw)
    if found := _NOT_TEXT.search(text):
        control = f"the control code U+{ord(found[0]):04X}, which is not text"
        what = "a character that was lost in saving" if found[0] == "\ufffd" else control
        where = span_at(file, text, found.start())
        raise Mistake("unreadable-file", f"The file holds {what}.", f"Retype it. {_SAVE_AS_UTF8}", where)
    doubtful = MISREAD if encoding == "cp1252" else r"\w{0,20}[^\0-\x7f]\w{0,20}"
    if encoding in CODE_PAGES and (found := re.search(doubtful, text)):
        message = f"The file is not UTF-8, and as {CODE_PAGES[encoding]} it reads '{found[0]}' here."
        where = span_at(file, text, found.start(), len(found[0]))
        report.warning("doubtful-encoding", where, message, _SAVE_AS_UTF8)
    elif not text.isascii() and (found := re.search(_GARBLED, text)):
        message = f"'{found[0]}' looks like a letter garbled by saving in the wrong encoding."
        where = span_at(file, text, found.start(), len(found[0]))
        report.warning("doubtful-encoding", where, message, f"Retype it. {_SAVE_AS_UTF8}")
    return text


def read_text(path: Path, report: Report) -> str | None:
    try:
        return text_of(read_bytes(path), str(path), report)
    except Mistake as mistake:
        report.add(mistake.at())
        return None
