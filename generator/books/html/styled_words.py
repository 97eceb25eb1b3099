"""Styles the spans and keywords of a book.

It is done on the finished HTML, where it is known which words are in a heading or on a dark band.
"""

import re
from html import unescape
from typing import NamedTuple

from markupsafe import Markup, escape

from generator.assets.colors import parse_color
from generator.books.html.inline import CLOSING, STYLED
from generator.books.html.writer import BookWriter
from generator.text.styles import readable_on

_TAG = re.compile(r"(<[^<>]*>)")
_NAME = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]*)")
_CLASSES = re.compile(r' class="([^"]*)"')
_COLOR = re.compile(r' data-color="(#[0-9a-f]{6})"')
_NEVER_CLOSED = frozenset({"br", "hr", "img", "meta", "link", "col", "wbr", "input"})
# By tag or by class: titles and the like, whose words are not rules.
_WITHOUT_KEYWORDS = frozenset(
    {"h1", "h2", "h3", "h4", "h5", "h6", "th", "title", "style", "svg", "code", "pre", "nav", "a"}
    | {".cover", ".back", ".banner", ".name", ".lead", ".story", ".house", ".callout-title", ".span-plain"}
)
_ON_A_BAND = frozenset({"th", ".cover", ".back", ".banner"})


class _Open(NamedTuple):
    tag: str
    has_keywords: bool = True
    is_on_a_band: bool = False
    # Whether a span has given it a colour, which then wins over a keyword's.
    is_colored: bool = False


def with_styled_words(book: BookWriter, html: str) -> str:
    parts, stack = _TAG.split(html), [_Open("")]
    for index, part in enumerate(parts):
        if index % 2 == 0:
            if stack[-1].has_keywords and part.strip():
                parts[index] = _with_keywords(book, part, stack[-1])
        elif found := _NAME.match(part):
            tag = found[2].lower()
            if not found[1] and tag not in _NEVER_CLOSED and not part.endswith("/>"):
                stack.append(_opened(tag, part, stack[-1]))
                parts[index] = _colored(book, part, stack[-1])
            elif found[1] and (places := [at for at, each in enumerate(stack) if each.tag == tag]):
                del stack[places[-1] :]
    return "".join(parts)


def _opened(tag: str, written: str, outer: _Open) -> _Open:
    classes = _CLASSES.search(written)
    names = {tag, *(f".{name}" for name in (classes[1].split() if classes else ()))}
    return _Open(
        tag,
        outer.has_keywords and names.isdisjoint(_WITHOUT_KEYWORDS),
        outer.is_on_a_band or not names.isdisjoint(_ON_A_BAND),
        outer.is_colored or STYLED in written,
    )


def _colored(book: BookWriter, html: str, within: _Open) -> str:
    """Set each colour that is asked for. One that was chosen for a card may be too faint for this page."""
    ground = book.resources.colors["band" if within.is_on_a_band else "panel"]
    return _COLOR.sub(lambda it: f' style="color: {readable_on(parse_color(it[1], {}), ground)}"', html)


def _with_keywords(book: BookWriter, html: str, within: _Open) -> str:
    styles, text = book.context.theme.text_styles, unescape(html)
    parts, done = [], 0
    for name, number, start, end in styles.keywords.mentions(text) if styles.keywords else ():
        words = text[start:end]
        if number:
            words = f"{words[: -len(number) - 1]}\u00a0{number}"
        style = styles.of_keywords[name]
        style = style.model_copy(update={"color": ""}) if within.is_colored else style
        opening = _colored(book, book.inline.opening(style, "keyword"), within)
        parts += [escape(text[done:start]), Markup(opening), escape(words), CLOSING]
        done = end
    return "".join([*parts, escape(text[done:])]) if parts else html
