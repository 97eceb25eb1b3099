"""The house mark: `<house>these words</house>` print between two small corners.

Unicode lets no line end after the first corner or start with the second, so neither is ever left alone.
"""

import re

START, END = "<house>", "</house>"
OPENING_CORNER, CLOSING_CORNER = "\u2e22", "\u2e25"
_TAG = re.compile(r"(?<!\\)(</?house>)")
_LIST_MARKER = re.compile(r"(?:[-*•]|[0-9]{1,2}[.)]) +(?=.*\n)|")


def with_corners(text: str, opening: str = OPENING_CORNER, closing: str = CLOSING_CORNER) -> str:
    """Turn each pair of tags into corners. A pair inside another is dropped, and a lone tag stays."""
    parts = _TAG.split(text)
    open_tags: list[int] = []
    pairs: list[tuple[int, int]] = []
    for index in range(1, len(parts), 2):
        if parts[index] == START:
            open_tags.append(index)
        elif open_tags:
            first = open_tags.pop()
            parts[first] = parts[index] = ""
            while pairs and pairs[-1][0] > first:
                pairs.pop()
            pairs.append((first, index))
    for first, last in pairs:
        parts[first], parts[last] = opening, closing
    return "".join(parts)


def unmarked(text: str) -> str:
    return with_corners(text, "", "") if END in text else text


def marked(text: str, is_house: object = True) -> str:
    """Mark all of `text` as house material, if `is_house`."""
    if not (is_house and text.strip()):
        return text
    text = unmarked(text).strip()
    start = found.end() if (found := _LIST_MARKER.match(text)) else 0
    return f"{text[:start]}{START}{text[start:]}{END}"
