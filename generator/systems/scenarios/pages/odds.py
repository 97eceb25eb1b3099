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


def row_words(wording: ScenarioText, row: Row) -> str:
    text = wording.say(row.text, row.at("text"))
    if not (name := wording.say(row.name, row.at("name"))):
        return text
    return f"**{name}{'' if name[-1] in '.!?:' else '.'}** {text}"


def odds_words(chance: Fraction, throws: int) -> str:
    if not chance:
        return "–"
    return f"{chance * throws}/{throws}" if throws <= _FEW_THROWS else str(chance)


def dice_grid(wording: ScenarioText, table: DiceTable) -> PageTable:
    throws = roll_of(table).throws
    cases = [(0, "Odds")]
    cases += [
        (each.add, f"{each.add:+d} {each.when}".strip().replace("-", "−", each.add < 0))
        for each in table.modifiers
    ]
    if len(table.modifiers) > 1:
        cases.append(
            (sum(each.add for each in table.modifiers), "With both" if len(cases) == 3 else "With all")
        )
    rows = (
        PageTableRow(
            (
                result_words(row),
                row_words(wording, row),
                *(odds_words(odds(table, row, add), throws) for add, _ in cases),
            ),
            row.origin == "house",
        )
        for row in table.rows
    )
    return PageTable(
        name=wording.say(table.name, table.at("name")),
        head=(table.roll, "Result", *(label for _, label in cases)),
        rows=tuple(rows),
        span=table.source.span,
        note=wording.say(table.text, table.at("text")),
        house=table.origin == "house",
    )
