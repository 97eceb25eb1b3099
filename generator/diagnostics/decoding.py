"""Decodes bytes, the same way for the readers and for the lines that a report quotes."""

import codecs
import unicodedata

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


def decode(raw: bytes) -> tuple[str, str]:
    """Return the text and its encoding. Line ends become `\\n`, and undecodable bytes U+FFFD."""
    encoding = _encoding(raw)
    text = raw.decode(encoding, "replace").replace("\ufeff", "")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    # DOS programs end a file with Ctrl-Z, and some exports pad it with zeros.
    return unicodedata.normalize("NFC", text.rstrip("\x1a\0")), encoding


def _encoding(raw: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if raw.startswith(mark):
            return encoding
    start = raw[:200].rstrip(b"\0")
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) > len(start) / 5:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        raw.decode("utf-8")
    except UnicodeDecodeError:
        # UTF-8 with a few stray bytes is still UTF-8: Windows-1252 would garble all the rest.
        text = raw.decode("utf-8", "replace")
        stray = text.count("\ufffd")
        valid = len(text) - len(text.encode("ascii", "ignore")) - stray
        return "utf-8" if valid >= stray else "cp1252"
    return "utf-8"
