"""A column of a table, or a key of a list of cards, and the field that it becomes."""

from dataclasses import dataclass
from typing import Literal

from generator.diagnostics import Span


@dataclass(eq=False)
class Column:
    # Empty where the table has none for it.
    heading: str
    # The cells that hold anything.
    values: list[str]
    span: Span
    letter: str = ""
    # The heading that it shares with its neighbours, in the row above its own.
    group: str = ""
    # Its name on the cards. Empty if it is not read.
    field: str = ""
    # The standard field whose place it takes. That is its `field` too, unless it keeps its own name.
    role: str = ""
    # Why: its heading is one of the field's own, the designer said so, or it is a guess.
    basis: Literal["", "heading", "chosen", "guess"] = ""
    # Whether it is printed with the rules text, as a paragraph. It keeps its own name.
    is_more_text: bool = False
    # Whether a row of totals adds up this column and no other.
    is_summed: bool = False

    @property
    def label(self) -> str:
        return f"{self.group} {self.heading}".strip()

    @property
    def title(self) -> str:
        """What a message calls it."""
        return f"'{self.label[:40]}'" if self.heading else f"column {self.letter}"


def column_for(role: str, columns: list[Column]) -> Column | None:
    return next((column for column in columns if column.role == role), None)
