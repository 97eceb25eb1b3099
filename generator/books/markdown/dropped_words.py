"""Holds the words of rules.md against what Markdown made of them.

No kind of loss is looked for. Each word of a line must be in the block that was made from that line, as
text or as something with a known use, such as an icon's name or a link's address.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterator, Sequence
from urllib.parse import unquote

from markdown_it.common.normalize_url import normalizeLinkText
from markdown_it.common.utils import unescapeAll
from markdown_it.token import Token

from generator.books.html.placeholders import TOKEN
from generator.model.languages import QUOTATION_MARKS

# A placeholder, or what lies between spaces and the marks that Markdown reads or writes.
_WORD = re.compile(f"\ufdd0[0-9]+\ufdd1|[^\\s\0-/:-@\\[-`{{-\x7f{QUOTATION_MARKS}\ufdd0\ufdd1]+")
_LANGUAGE = re.compile(r"[a-z0-9+#-]*")


def dropped_words(
    lines: Sequence[str], tokens: Sequence[Token], plain: Callable[[str], str]
) -> Iterator[tuple[int, list[str]]]:
    """Yield the index of each line that lost words, and those words. `plain` fills in look-ups."""
    used = {(it.meta.get("label"), _address(it)) for token in tokens for it in token.children or ()}
    kept: defaultdict[int, set[str]] = defaultdict(set)
    block_of: dict[int, int] = {}
    for token in tokens:
        if token.map and (text := " ".join(_kept(token, used, plain))):
            first, end = token.map
            if token.nesting == 0:
                block_of |= dict.fromkeys(range(first, end), first)
            kept[first].update(_WORD.findall(f"{text} {unescapeAll(text)}".upper()))
    for index, line in enumerate(lines):
        there = kept[block_of.get(index, index)]
        if lost := [word for word in _WORD.findall(unescapeAll(line)) if word.upper() not in there]:
            yield index, lost


def _kept(token: Token, used: Container[object], plain: Callable[[str], str]) -> Iterator[str]:
    """What of a token is printed, or has a use of its own."""
    if token.type == "definition":
        if token.meta["url"] in ("", "#"):
            yield from token.meta.values()
        elif (token.meta["id"], token.meta["url"]) in used:
            yield from (token.meta["label"], _as_typed(token.meta["url"]))
    elif token.type in ("fence", "code_block", "code_inline"):
        # Code can hold a looked-up word, but not a picture or a table.
        yield TOKEN.sub(lambda found: found[0] if plain(found[0]) else " ", token.content)
        if _LANGUAGE.fullmatch(token.info.strip()):
            yield token.info
    elif token.type in ("image", "link_open"):
        yield _as_typed(_address(token))
        yield token.meta.get("label", "")
    elif token.type == "tagged_open":
        yield token.tag
    elif token.type == "list_item_open":
        yield token.info
    elif token.children is None:
        yield token.content
    for child in token.children or ():
        yield from _kept(child, used, plain)


def _address(token: Token) -> str:
    return str(token.attrGet("src") or token.attrGet("href") or "")


def _as_typed(address: str) -> str:
    """Each way in which an address may have been written."""
    return f"{address} {unquote(address)} {normalizeLinkText(address)}"
