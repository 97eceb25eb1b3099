"""Rewrites the XML of a cell whose text is formatted in parts, and keeps that formatting."""

import re
from collections.abc import Callable, Iterable, Iterator
from html import unescape
from itertools import groupby
from typing import NamedTuple
from unicodedata import is_normalized
from xml.sax.saxutils import escape

from generator.edit.change import Refusal
from generator.edit.tables.book import ELSEWHERE, RICH_TEXT
from generator.edit.tables.kept_looks import origins
from generator.edit.tables.tags import ATTRIBUTES, attributes

_CHARACTER = r"\r\n|&[^;]+;|[^<]"
# These have no prefixes. Reading aids, which Japanese text ties to places in it, do not fit.
_XLSX_RUN = re.compile(
    rf"<r>\s*(<rPr>(?:\s*<\w+{ATTRIBUTES}/>)*\s*</rPr>|<rPr\s*/>|)\s*<t{ATTRIBUTES}(?:/>|>([^<]*)</t>)\s*</r>"
)
_XLSX_TEXT = re.compile(rf"(?:\s*{_XLSX_RUN.pattern})+\s*(?P<end><phoneticPr{ATTRIBUTES}/>|)\s*")
_XLSX_CODE = re.compile("_x(00[0-7][0-9A-Fa-f])_")
# Nor do links, fields, or paragraphs with styles of their own.
_ODS_TAG = rf"</text:span>|<text:(?:span|s|tab|line-break){ATTRIBUTES}/?>"
_ODS_PARAGRAPH = re.compile(rf"\s*(?:<text:p\s*/>|<text:p>((?:[^<]++|{_ODS_TAG})*)</text:p>)\s*")


class _Letter(NamedTuple):
    text: str
    xml: str
    # The tags that give it its look.
    opening: str = ""
    closing: str = ""


_NEW_PARAGRAPH = _Letter("\n", "</text:p><text:p>")


def fits_xlsx(content: str) -> bool:
    """Whether all that a string holds can be written again."""
    return bool(_XLSX_TEXT.fullmatch(_prefixed(content, ""))) and is_normalized("NFC", content)


def fits_ods(content: str) -> bool:
    return not _ODS_PARAGRAPH.sub("", content) and is_normalized("NFC", content)


def xlsx_runs(content: str, was: str, text: str, prefix: str) -> str:
    """Give the runs of a string that was read as `was`, with `text` in its place."""

    def typed(like: _Letter, at: int) -> _Letter:
        # Excel reads _x0041_ as a character's code.
        is_code = re.fullmatch("_x[0-9A-Fa-f]{4}_", text[at : at + 7])
        return like._replace(text=text[at], xml="_x005F_" if is_code else escape(text[at]))

    whole = _XLSX_TEXT.fullmatch(_prefixed(content, ""))
    assert whole
    return _prefixed(_joined(_edited(_xlsx_letters(whole[0]), was, text, typed)) + whole["end"], prefix)


def ods_paragraphs(content: str, was: str, text: str) -> str:
    """Give the paragraphs of a cell that was read as `was`, with `text` in its place."""

    def typed(like: _Letter, at: int) -> _Letter:
        xml = "<text:tab/>" if text[at] == "\t" else escape(text[at])
        return _NEW_PARAGRAPH if text[at] == "\n" else like._replace(text=text[at], xml=xml)

    letters = _edited(_ods_letters(content), was, text, typed)
    # Plain spaces would run together, and be dropped at the start of a line.
    spaced = (
        letter._replace(xml="<text:s/>") if letter.xml == " " and before.text.isspace() else letter
        for before, letter in zip([_NEW_PARAGRAPH, *letters], letters, strict=False)
    )
    return f"<text:p>{_joined(spaced)}</text:p>"


def _prefixed(xml: str, prefix: str) -> str:
    return re.sub(r"<(/?)(?:\w+:)?", rf"<\g<1>{prefix}", xml)


def _xlsx_letters(content: str) -> Iterator[_Letter]:
    for font, words in _XLSX_RUN.findall(content):
        for xml in re.findall(rf"(?:_x000D_|&#13;)\r?\n|_x00[0-7][0-9A-Fa-f]_|{_CHARACTER}", words):
            text = _XLSX_CODE.sub(lambda code: chr(int(code[1], 16)), unescape(xml))
            yield _Letter(text, xml, f'<r>{font}<t xml:space="preserve">', "</t></r>")


def _ods_letters(content: str) -> Iterator[_Letter]:
    for index, paragraph in enumerate(_ODS_PARAGRAPH.findall(content)):
        yield from [_NEW_PARAGRAPH] * bool(index)
        spans: list[str] = []
        for xml in re.findall(f"{_ODS_TAG}|{_CHARACTER}", paragraph):
            look = "".join(spans), "</text:span>" * len(spans)
            if xml == "</text:span>":
                spans.pop()
            elif xml.startswith("<text:span"):
                spans += [xml] * (not xml.endswith("/>"))
            elif xml.startswith("<text:s"):
                yield from [_Letter(" ", "<text:s/>", *look)] * int(attributes(xml).get("text:c", 1))
            elif xml.startswith("<"):
                yield _Letter(" " if xml.startswith("<text:tab") else "\n", xml, *look)
            else:
                yield _Letter(unescape(xml), xml, *look)


def _edited(
    letters: Iterable[_Letter], was: str, text: str, typed: Callable[[_Letter, int], _Letter]
) -> list[_Letter]:
    """Keep the letters that stay, and the space at both ends. `typed` makes a new one like another."""
    old = [letter._replace(text="\n") if "\r" in letter.text else letter for letter in letters]
    whole = "".join(letter.text for letter in old)
    if whole.strip() != was or len(whole) != len(old):
        raise Refusal(f"{RICH_TEXT}. {ELSEWHERE}")
    start = len(whole) - len(whole.lstrip())
    likes = enumerate(old[start + origin] for origin in origins(was, text))
    new = [like if like.text == text[at] else typed(like, at) for at, like in likes]
    return [*old[:start], *new, *old[start + len(was) :]]


def _joined(letters: Iterable[_Letter]) -> str:
    runs = groupby(letters, lambda letter: (letter.opening, letter.closing))
    return "".join(opening + "".join(one.xml for one in run) + closing for (opening, closing), run in runs)
