"""Text that had bold, italic or underline applied to parts of it, as in a spreadsheet's cell."""

import re
from collections.abc import Iterable
from enum import IntFlag
from typing import Self

# Unicode sets these aside for a program's own use. Each sets the emphasis for the rest of its line.
_FIRST_MARK = 0xFDE0
MARK = re.compile("([\ufde0-\ufde7])")


class Emphasis(IntFlag):
    NONE = 0
    BOLD = 1
    ITALIC = 2
    UNDERLINE = 4


class StyledText(str):
    """Text that compares and saves as its plain words. `marked` adds the emphasis, and is what is typeset."""

    marked: str

    def strip(self, chars: str | None = None, /) -> Self:
        """Return the text itself: it has no space at its ends, and a copy would lose the emphasis."""
        return self


def emphasis_of(mark: str) -> Emphasis:
    return Emphasis(ord(mark) - _FIRST_MARK)


def mark_of(emphasis: Emphasis) -> str:
    return chr(_FIRST_MARK + emphasis)


def styled_text(runs: Iterable[tuple[str, Emphasis]]) -> str:
    """Join runs of text. The result is a StyledText if any words are emphasised."""
    parts = []
    for text, emphasis in runs:
        mark, end = mark_of(emphasis), mark_of(Emphasis.NONE)
        # Line by line and inside any spaces, so that the marks change no line's start or end.
        parts.append(re.sub(r"\S(?:.*\S)?", f"{mark}\\g<0>{end}", text) if emphasis else text)
    marked = "".join(parts).strip()
    plain = MARK.sub("", marked)
    if plain == marked:
        return plain
    styled = StyledText(plain)
    styled.marked = marked
    return styled


def typeset_form(text: str) -> str:
    return text.marked if isinstance(text, StyledText) else text
