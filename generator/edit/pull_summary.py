"""Says how a downloaded spreadsheet differs from the one that it would replace."""

from generator.diagnostics import Mistake, Report, listed, plural
from generator.diagnostics.decoding import decode
from generator.model.card import Deck
from generator.model.styled_text import typeset_form
from generator.read.tables.delimited import read_delimited
from generator.read.workbooks.workbook import read_workbook


def is_unchanged(old: bytes, new: bytes) -> bool:
    """Whether every cell is the same. The bytes of a workbook differ with each download."""
    try:
        return old == new or _cells(old) == _cells(new)
    except Mistake:
        return False


def _cells(raw: bytes) -> list[object]:
    grids = (
        read_workbook(raw, "")
        if raw.startswith(b"PK\x03\x04")
        else [read_delimited(decode(raw)[0], "", Report())]
    )
    return [
        (
            {row: list(map(typeset_form, cells)) for row, cells in grid.rows.items()},
            (grid.sheet, grid.hidden, grid.stored, grid.widths, grid.struck, grid.formulas, set(grid.doubts)),
            [(picture.row, picture.column, picture.content) for picture in grid.pictures],
        )
        for grid in grids
    ]


def what_changed(before: Deck, after: Deck, noun: str) -> str:
    old, new = ({card.id: card for card in deck.cards} for deck in (before, after))
    if not old:
        return f"{plural(len(new), noun)} fetched"
    groups = {
        "added": [card for card in new.values() if card.id not in old],
        "changed": [card for card in new.values() if old.get(card.id, card) != card],
        "removed": [card for card in old.values() if card.id not in new],
    }
    parts: list[str] = []
    for verb, cards in groups.items():
        if cards:
            names = listed((" ".join(card.name.split())[:40] for card in cards), most=3)
            parts.append(f"{f'{len(cards):,}' if parts else plural(len(cards), noun)} {verb} ({names})")
    return ", ".join(parts) or f"renewed, with the same {noun}s"
