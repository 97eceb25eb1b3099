"""Keeps what rules.md looks up or calls for out of Markdown's way.

Jinja's output holds only a token for each placeholder. Its HTML is put in once the Markdown has
been parsed, so a `|` or a stray `*` in a card's text cannot harm the page round it.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

from markupsafe import Markup

from generator import limits
from generator.diagnostics import Mistake, Span

# Unicode sets these aside for a program's own use, so no text needs them. The next few mark emphasis.
RESERVED = re.compile("[\ufdd0-\ufddf]")
TOKEN = re.compile("\ufdd0([0-9]{1,9})\ufdd1")


def refuse_if_long(characters: int) -> None:
    if characters > limits.BOOK_CHARACTERS:
        message = f"The rules come to more than the limit of {limits.BOOK_CHARACTERS:,} characters."
        raise Mistake("limit-exceeded", message, "Shorten them, or look for a loop that runs away.")


@dataclass(frozen=True)
class Placeholder:
    # Gives the HTML, and blames the span for any mistake.
    render: Callable[[Span], Markup]
    # What stands for it in an address, a heading's id or code.
    plain: str = ""
    is_block: bool = False


class Placeholders:
    def __init__(self) -> None:
        self._held: dict[str, Placeholder] = {}
        self._characters = 0

    def count(self, characters: int) -> None:
        """Count characters toward the book's limit. A token is short, whatever it stands for."""
        self._characters += characters
        refuse_if_long(self._characters)

    def hold(self, placeholder: Placeholder) -> Markup:
        self.count(len(placeholder.plain))
        number = str(len(self._held))
        self._held[number] = placeholder
        return Markup(f"\ufdd0{number}\ufdd1")

    def split(self, text: str) -> list[str | Placeholder]:
        parts = enumerate(TOKEN.split(text))
        return [self._held.get(part, "") if index % 2 else RESERVED.sub("", part) for index, part in parts]

    def plain(self, text: str) -> str:
        return "".join(part if isinstance(part, str) else part.plain for part in self.split(text))

    def are_blocks(self, text: str) -> bool:
        """Whether `text` is pictures, tables and the like, with nothing that needs a paragraph."""
        parts = [part for part in self.split(text) if isinstance(part, Placeholder) or part.strip()]
        return bool(parts) and all(isinstance(part, Placeholder) and part.is_block for part in parts)
