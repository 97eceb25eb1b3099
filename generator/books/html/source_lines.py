"""Traces each line that Jinja puts out to the line of rules.md that it came from."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile

from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from generator.diagnostics import Span

_MARK = re.compile("\ufdd2([0-9]{1,9})\ufdd3")


class LineMarks(Extension):
    """Ends each line with its number, and drops lines that hold only `{% tags %}`.

    Jinja's own trim_blocks would also swallow the line break after a tag that ends a sentence.
    """

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        has_text = has_tag = False
        for token in stream:
            if token.type != "data":
                has_text |= token.type == "variable_begin"
                has_tag |= token.type == "block_begin"
                yield token
                continue
            *lines, rest = token.value.split("\n")
            marked = ""
            for number, line in enumerate(lines, token.lineno):
                if has_text or line.strip():
                    marked += f"{line}\ufdd2{number}\ufdd3\n"
                elif not has_tag:
                    marked += "\n"
                has_text = has_tag = False
            has_text |= bool(rest.strip())
            yield Token(token.lineno, "data", marked + rest)


class SourceLines:
    def __init__(self, file: str, source: str) -> None:
        self._file, self._source = file, source.split("\n")

    def line(self, number: int) -> str:
        return self._source[number - 1]

    def span(self, number: int, needle: str = "") -> Span:
        """Line `number` of the file, narrowed to `needle` if that is on it."""
        number = min(max(number, 1), len(self._source))
        column = self._source[number - 1].find(needle)
        return Span(self._file, number, column + 1, len(needle)) if column >= 0 else Span(self._file, number)

    def narrowed(self, block: Span, words: str) -> Span:
        """Where `words` start in the block that starts at `block`, if that can be told."""
        if block.file == self._file:
            lines = list(takewhile(str.strip, islice(self._source, block.line - 1, None)))
            opening = r"[\W_]+".join(re.findall(r"[^\W_]+", words)[:4])
            text = "\n".join(lines)
            if opening and (found := re.search(rf"(?<![^\W_]){opening}", text, re.IGNORECASE)):
                return self.span(block.line + text.count("\n", 0, found.start()), found[0].split("\n")[0])
        return block

    def find(self, needle: str) -> Span | None:
        numbered = enumerate(self._source, 1)
        return next((self.span(number, needle) for number, line in numbered if needle in line), None)


def numbered_lines(rendered: str) -> list[tuple[int, str]]:
    """Each line of Jinja's output without its mark, and the line of the source that the mark named."""
    lines, number = [], 1
    for line in rendered.split("\n"):
        if marks := _MARK.findall(line):
            number = int(marks[-1])
        lines.append((number, unmarked(line)))
    return lines


def unmarked(text: str) -> str:
    return _MARK.sub("", text)
