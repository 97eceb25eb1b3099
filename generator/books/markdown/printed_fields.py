"""Tells which of a card's fields are really on the card, so that the reference gives nothing else away."""

import re
from collections.abc import Sequence

from generator.books.html.inline import plain
from generator.faces.component import Component


class PrintedFields:
    def __init__(self, parts: Sequence[Component]) -> None:
        """`parts` are a card and those on which its text continues."""
        self._unread = parts[0].unread_fields
        texts = (text for part in parts for face in part.faces for text in face.texts())
        self._letters = "".join(_words(" ".join(texts)))

    def has(self, field: str, value: object) -> bool:
        """Whether a layout reads the field, and for more than a choice of colour or picture."""
        if field in self._unread:
            return False
        # A number may be drawn as pips, and a layout may cut or reword a text.
        words = [word for word in _words(plain(str(value))) if not word.isdecimal()]
        return 2 * sum(len(word) for word in words if word in self._letters) >= sum(map(len, words))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())
