"""A dice table with its exact odds."""

from fractions import Fraction

from generator.systems.scenarios.arithmetic.dice import odds, roll_of
from generator.systems.scenarios.model.scenario import DiceTable, Row
from generator.systems.scenarios.pages.page import PageTable, PageTableRow
from generator.systems.scenarios.pages.text import ScenarioText

# Up to this many throws, odds keep the table's own denominator and so are easy to compare.
_FEW_THROWS = 216


def result_words(row: Row) -> str:
    first, rest = row.result[:1], row.result[1:]
    return first.upper() + rest.replace(" - ", "–").replace("-", "–")


def row_words(texts: ScenarioText, row: Row) -> str:
    text = texts.field(row, "text")
    if not (name := texts.field(row, "name")):
        return text
    return f"**{name}{'' if name[-1] in '.!?:' else '.'}** {text}"


def odds_words(chance: Fraction, throws: int) -> str:
    if not chance:
        return "–"
    return f"{chance * throws}/{throws}" if throws <= _FEW_THROWS else str(chance)


def dice_table(texts: ScenarioText, table: DiceTable) -> PageTable:
    throws = roll_of(table).throws
    cases = [(0, "Odds")]
    for each in table.modifiers:
        cases.append((each.add, f"{each.add:+d} {each.when}".strip().replace("-", "−", each.add < 0)))
    if len(table.modifiers) > 1:
        total = sum(each.add for each in table.modifiers)
        cases.append((total, "With both" if len(table.modifiers) == 2 else "With all"))
    name, rows = texts.field(table, "name"), []
    for row in table.rows:
        chances = (odds_words(odds(table, row, add), throws) for add, _ in cases)
        cells = (result_words(row), row_words(texts, row), *chances)
        rows.append(PageTableRow(cells, row.origin == "house"))
    return PageTable(
        name=name,
        head=(table.roll, "Result", *(label for _, label in cases)),
        rows=tuple(rows),
        span=table.source.span,
        note=texts.field(table, "text"),
        house=table.origin == "house",
    )
