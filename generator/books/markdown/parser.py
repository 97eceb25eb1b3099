"""CommonMark as a book reads it: with icons, and with no rule that takes plain text for markup."""

import re
from collections.abc import Callable

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, reference
from markdown_it.rules_inline import StateInline

from generator import limits
from generator.text.spans import NAMES

WEB_ADDRESS = re.compile(r"https?://|mailto:", re.IGNORECASE)
_ICON = re.compile(r"(?<![^\W_]):([A-Za-z][\w-]{0,60}):")
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_TAGGED = re.compile(r"<(u|house)>(.{1,2000}?)</\1>", re.IGNORECASE | re.DOTALL)
_SPAN_NAMES = re.compile(NAMES)
_TIMES = re.compile(r"(?<=[A-Za-z0-9])\*(?=[A-Za-z0-9])")
_DEFINITION = re.compile(r"(\[[^\]]{1,999}\]):\s*(<[^>\n]*>|\S+)")
# Somewhere that a link or a picture can lead. `#1` is a rank, and a bare `#` or `<>` makes a comment.
_ADDRESS = re.compile(rf"({WEB_ADDRESS.pattern}).*|#(?![0-9]+\W*$).*|.*\.(png|jpe?g|svg|webp)|", re.I)


def _icon_or_break(state: StateInline, silent: bool) -> bool:
    icon = _ICON.match(state.src, state.pos, state.posMax)
    found = icon or _BREAK.match(state.src, state.pos, state.posMax)
    if found:
        if not silent:
            state.push("icon" if icon else "break", "", 0).content = found[0].strip(":")
        state.pos = found.end()
    return bool(found)


def _tagged(state: StateInline, silent: bool) -> bool:
    """Read `<u>underlined words</u>` and `<house>house material</house>`."""
    found = _TAGGED.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        end, (state.pos, state.posMax) = state.posMax, found.span(2)
        state.push("tagged_open", found[1].lower(), 1)
        state.md.inline.tokenize(state)
        state.push("tagged_close", found[1].lower(), -1)
        state.posMax = end
    state.pos = found.end()
    return True


def _span(state: StateInline, silent: bool) -> bool:
    """Read `[fire]{.red}`. Both of its tokens hold the names as they were typed."""
    if state.src[state.pos] != "[" or "]{." not in state.src:
        return False
    close = state.md.helpers.parseLinkLabel(state, state.pos)
    names = _SPAN_NAMES.match(state.src, close + 1, state.posMax) if close >= 0 else None
    if not names:
        return False
    if not silent:
        end, state.pos, state.posMax = state.posMax, state.pos + 1, close
        state.push("span_open", "span", 1).content = names[1]
        state.md.inline.tokenize(state)
        state.push("span_close", "span", -1).content = names[1]
        state.posMax = end
    state.pos = names.end()
    return True


def _times_sign(state: StateInline, silent: bool) -> bool:
    """Read the stars of 2*3*4 as text and not as emphasis, as a card does."""
    if not _TIMES.match(state.src, state.pos):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


class Parser(MarkdownIt):
    def __init__(self, plain: Callable[[str], str]) -> None:
        """`plain` fills in the look-ups in an address."""
        options = {"html": False, "typographer": True, "maxNesting": limits.NESTING}
        super().__init__("commonmark", options | {"inline_definitions": True, "store_labels": True})
        self._plain = plain
        self.enable(["table", "strikethrough", "smartquotes"])
        self.inline.ruler.before("emphasis", "icon", _icon_or_break)
        self.inline.ruler.before("emphasis", "times", _times_sign)
        self.inline.ruler.before("emphasis", "tagged", _tagged)
        self.inline.ruler.before("link", "span", _span)
        self.block.ruler.at("reference", self._definition)

    def validateLink(self, url: str) -> bool:
        # Every link is judged later, where a bad one can be reported.
        return True

    def _definition(self, state: StateBlock, line: int, end: int, silent: bool) -> bool:
        """Read `[name]: address` as a link's definition, and leave `[Action]: Draw` to be printed."""
        found = _DEFINITION.match(state.src, state.bMarks[line] + state.tShift[line])
        if not found:
            return False
        is_address = _ADDRESS.fullmatch(self._plain(found[2]).removeprefix("<").removesuffix(">"))
        if is_address or re.search(rf"!(\[[^\[\]]*\])?{re.escape(found[1])}", state.src, re.IGNORECASE):
            return reference(state, line, end, silent)
        return False
