"""What a scenario's page says. Every string is inline Markdown with its look-ups resolved."""

from dataclasses import dataclass

from generator.diagnostics import Span
from generator.systems.scenarios.model.scenario import Scenario


@dataclass(frozen=True)
class PageItem:
    name: str
    text: str
    house: bool
    span: Span


@dataclass(frozen=True)
class PageTableRow:
    cells: tuple[str, ...]
    house: bool = False


@dataclass(frozen=True)
class PageTable:
    """A table. Every row has as many cells as `head`."""

    name: str
    head: tuple[str, ...]
    rows: tuple[PageTableRow, ...]
    span: Span
    note: str = ""
    house: bool = False


@dataclass(frozen=True)
class VariantPage:
    id: str
    name: str
    story: str
    house: bool
    rules: tuple[PageItem, ...]
    tables: tuple[PageTable, ...]


@dataclass(frozen=True)
class ScenarioPage:
    # For a combination, the two merged. This is what `map_face` takes.
    scenario: Scenario
    id: str
    name: str
    number: int | None
    icon: str
    color: str
    tagline: str
    story: str
    credit: str
    house: bool
    pages: int
    span: Span
    is_combination: bool
    # "2–4", and the counts that this page sets the table for.
    players: str
    player_counts: tuple[int, ...]
    # None if there is no map.
    map_players: int | None
    facts: tuple[PageItem, ...]
    bring: tuple[PageItem, ...]
    setup: tuple[PageItem, ...]
    # Figures that change with the number of players: one row for each count.
    by_players: PageTable | None
    # "Take these coins": one row for each count, or one for all if they are alike.
    coins: tuple[PageTable, ...]
    rules: tuple[PageItem, ...]
    # Columns: the roll, the result's text, then the odds (one column more for each modifier).
    tables: tuple[PageTable, ...]
    ending: tuple[PageItem, ...]
    variants: tuple[VariantPage, ...]
    combines: tuple[str, ...]
