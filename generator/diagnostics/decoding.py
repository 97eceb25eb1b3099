"""Decodes bytes, the same way for the readers and for the lines that a report quotes."""

import codecs
import re
import unicodedata

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# What Excel saves a plain CSV in, around the world, on old Macs and for DOS; each with its usual name.
_LATIN = {f"cp{number}": f"Windows-{number}" for number in (1252, 1250, 1254, 1257)}
_LATIN |= {"mac-roman": "Mac Roman", "cp850": "DOS 850"}
CODE_PAGES = _LATIN | {f"cp{number}": f"Windows-{number}" for number in (1251, 1253, 1255, 1256, 949)}
CODE_PAGES |= {"cp932": "Shift JIS", "gb18030": "GB 18030", "big5hkscs": "Big5"}
# What the others look like when read as Windows-1252.
MISREAD = (
    "[À-ÿ]{4}|[^\0-\x7f\xa0…–—“”‘’«»•]{5}|[A-Za-z][¡-¬¯-³µ¶¸-¿†‡ˆ‰‹›˜ƒ‚„][a-z]|³[a-z]"
    "|[a-z][À-ÖØ-ÞŽŠŒŸ](?![A-Z])"
)
_WESTERN_ALPHABETS = ("àâæçéèêëîïôœùûüÿ", "áéíñóúüªº", "áâãàçéêíóôõúªº", "àèéìòóù", "äöüßé", "åäæöøé")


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
        return "utf-8" if valid >= stray else _code_page(raw)
    return "utf-8"


def _code_page(raw: bytes) -> str:
    """Take Windows-1252 if it gives the letters of one western language, and otherwise the likeliest."""
    western = raw.decode("cp1252", "replace")
    letters = set(re.findall(r"[^\W\0-\x7f²³¹¼-¾]|\ufffd", western.lower()))
    is_misread = re.search(MISREAD, western)
    if any(map(letters.issubset, _WESTERN_ALPHABETS)) and not is_misread:
        return "cp1252"
    import chardet

    choices = CODE_PAGES if is_misread else _LATIN
    found = chardet.detect(raw, include_encodings=choices, no_match_encoding="cp1252", compat_names=False)
    likeliest = found["encoding"] or "cp1252"
    return "cp1252" if raw.decode(likeliest, "replace") == western else likeliest
