"""Divides Markdown, HTML and layouts' texts into messages, without their Jinja, and joins them again."""

import re
from contextlib import suppress
from functools import cache

from jinja2 import Environment, TemplateError

from generator.diagnostics import Span
from generator.editions.markdown import markdown_blocks
from generator.editions.message import Message, Say, is_offered
from generator.templating.literals import HOLE, Literals, hole

_QUOTED = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'"""
_JINJA = (
    r"\{%[-+ ]*raw[-+ ]*%\}.*?(?:endraw[-+ ]*%\}|\Z)|\{#.*?(?:#\}|\Z)|\{%.*?(?:%\}|\Z)"
    # Before Python 3.11.5, `*+` loses its place after a group that fails part of the way through.
    rf"|\{{\{{(?>(?:{_QUOTED}|\{{(?>(?:{_QUOTED}|[^{{}}])*)\}}|[^}}]|\}}(?!\}}))*)(?:\}}\}}|\Z)"
)
_IN_A_BOOK = rf"{_JINJA}|<!--.*?(?:-->|\Z)|<style\b.*?(?:</style>|\Z)"
_LOOK_UP = re.compile(r"\{\{\s*([^\W\d][\w.]{0,80})\s*\}\}")
# While a text is divided, each piece of its Jinja is a number between these. The first is for a value.
_VALUE, _TAG, _END = "\ufde8", "\ufde9", "\ufdea"
_HIDDEN = re.compile(f"[{_VALUE}{_TAG}]([0-9]+){_END}")
_BLOCK = (
    r"</?(?:address|article|aside|blockquote|body|caption|d[dlt]|div|fig\w+|footer|h[1-6r]|head\w*|html|img|li"
    r"|link|main|meta|nav|[ou]l|p|section|t[dhr]|table|tbody|tfoot|thead|title)\b[^<>]*>"
)
_CELL = re.compile(r"((?<!\\)\|)")


class TemplateText:
    """The text of one file, or one value, that starts at `span`."""

    def __init__(self, text: str, span: Span, context: str, say: Say, is_a_book: bool = True) -> None:
        self._span, self._context, self._say = span, context, say
        self._pieces: list[str] = []
        text = re.sub(f"[{_VALUE}{_TAG}{_END}]", "", re.sub("\r\n?", "\n", text))
        self._text = re.sub(_IN_A_BOOK if is_a_book else _JINJA, self._hide, text, flags=re.DOTALL)
        self._line = span.line
        # Each translated heading, with its original.
        self.headings: dict[str, str] = {}

    def _hide(self, found: re.Match[str]) -> str:
        self._pieces.append(found[0])
        return f"{_VALUE if found[0].startswith('{{') else _TAG}{len(self._pieces) - 1}{_END}"

    def _shown(self, text: str) -> str:
        return _HIDDEN.sub(lambda found: self._pieces[int(found[1])], text)

    def whole(self) -> str:
        return self._translated(self._text, keeps_lines=True)

    def cells(self) -> str:
        return self._alternately(re.split(r"((?<!\\)\||\n)", self._text), is_in_a_table=True)

    def html(self) -> str:
        return self._alternately(re.split(f"({_BLOCK})", self._text))

    def markdown(self) -> str:
        done = []
        for start, words, kind in markdown_blocks(self._text.split("\n"), f"{_TAG}[0-9]+{_END}"):
            done.append(self._passed(start))
            if kind == "row":
                done.append(self._alternately(_CELL.split(words), is_in_a_table=True))
            elif kind == "heading":
                done.append(self._translated(words, is_heading=True))
            else:
                done.append(self._alternately(re.split(f"({_BLOCK})", words)))
            done.append(self._passed("\n"))
        return "".join(done)[:-1]

    def _alternately(self, parts: list[str], is_in_a_table: bool = False) -> str:
        return "".join(
            self._passed(part) if index % 2 else self._translated(part, is_in_a_table=is_in_a_table)
            for index, part in enumerate(parts)
        )

    def _passed(self, text: str) -> str:
        shown = self._shown(text)
        self._line += shown.count("\n")
        return shown

    def _translated(
        self, text: str, keeps_lines: bool = False, is_heading: bool = False, is_in_a_table: bool = False
    ) -> str:
        """Translate one message. The tags at its ends stay where they are, and so does each later line."""
        before, words, after = _trimmed(text)
        start, line = self._passed(before), self._line
        written, end = self._passed(words), self._passed(after)
        if not is_offered(_HIDDEN.sub(" ", words)):
            return start + written + end
        holes: dict[str, str] = {}
        offered = _HIDDEN.sub(lambda found: self._hole(found, holes), words)
        offered = "\n".join(offered.splitlines()) if keeps_lines else re.sub(r"[ \t]*\n[ \t>]*", " ", offered)
        notes = (f"{hole(name)} is {' '.join(code.split())[:120]}" for name, code in holes.items())
        tags = tuple(name for name, code in holes.items() if code.startswith("{%"))
        span = self._span if line == self._span.line else Span(self._span.file, line)
        said = self._say(
            Message(self._context, offered, span, "", "\n".join(notes), is_template=True, tags=tags)
        )
        if said is None:
            return start + written + end
        new = said.text if keeps_lines else re.sub(r"\s*\n\s*", " ", said.text)
        new = re.sub(r"(?<!\\)\|", r"\\|", new) if is_in_a_table else new
        if is_heading:
            self.headings[_plain(new)] = _plain(offered)
        new = HOLE.sub(lambda found: holes.get(found[1], found[0]), new)
        lost = 0 if keeps_lines else written.count("\n") - new.count("\n")
        return start + new + ("{#" + "\n" * lost + "#}") * (lost > 0) + end

    def _hole(self, found: re.Match[str], holes: dict[str, str]) -> str:
        """A plain look-up is shown to the translator, and any other Jinja is only numbered."""
        code = self._pieces[int(found[1])]
        if plain := _LOOK_UP.fullmatch(code):
            return hole(plain[1])
        holes[name := str(len(holes) + 1)] = code
        return hole(name)


def quoted_words(text: str, span: Span, context: str, say: Say) -> dict[str, str]:
    """Translate the words that stand in quotes within a template's Jinja."""
    found: dict[str, str] = {}

    def offer(words: str, line: int) -> None:
        place = span if line == 1 else Span(span.file, span.line + line - 1)
        message = Message(context, "\n".join(words.splitlines()), place, is_template="{{" in words)
        if said := is_offered(words) and say(message):
            found[words] = said.text

    # A template with a mistake has no words. The mistake is reported when it is printed.
    with suppress(TemplateError, RecursionError):
        if "'" in text or '"' in text:
            code = re.sub(r"(?s)<!--.*?-->", lambda comment: "\n" * comment[0].count("\n"), text)
            Literals(offer).translate(_parser().parse(code))
    return found


@cache
def _parser() -> Environment:
    return Environment(autoescape=True)


def _trimmed(text: str) -> tuple[str, str, str]:
    """Part a text from the space and tags at its ends."""
    parts = re.split(rf"(\s+|[{_VALUE}{_TAG}][0-9]+{_END})", text)
    inner = [index for index, part in enumerate(parts) if part.strip() and not part.startswith(_TAG)]
    first, last = (inner[0], inner[-1] + 1) if inner else (0, 0)
    return "".join(parts[:first]), "".join(parts[first:last]), "".join(parts[last:])


def _plain(heading: str) -> str:
    return re.sub(r"\{\{[^{}]*\}\}|<[^<>]*>|\]\([^()]*\)", "", heading)
