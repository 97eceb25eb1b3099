"""A dice table with its exact odds."""

from fractions import Fraction

from generator.systems.scenarios.arithmetic.dice import odds, roll_of
from generator.systems.scenarios.model.scenario import DiceTable, Row
from generator.systems.scenarios.pages.page import Grid, GridRow
from generator.systems.scenarios.pages.voice import Voice

# Up to this many throws, odds keep the table's own denominator and so are easy to compare.
_FEW_THROWS = 216


def result_words(row: Row) -> str:
    first, rest = row.result[:1], row.result[1:]
    return first.upper() + rest.replace(" - ", "–").replace("-", "–")


def row_words(voice: Voice, row: Row) -> str:
    text = voice.say(row.text, row.at("text"))
    if not (name := voice.say(row.name, row.at("name"))):
        return text
    return f"**{name}{'' if name[-1] in '.!?:' else '.'}** {text}"


def odds_words(chance: Fraction, throws: int) -> str:
    if not chance:
        return "–"
    return f"{chance * throws}/{throws}" if throws <= _FEW_THROWS else str(chance)


def dice_grid(voice: Voice, table: DiceTable) -> Grid:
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
        GridRow(
            (
                result_words(row),
                row_words(voice, row),
                *(odds_words(odds(table, row, add), throws) for add, _ in cases),
            ),
            row.origin == "house",
        )
        for row in table.rows
    )
    return Grid(
        name=voice.say(table.name, table.at("name")),
        head=(table.roll, "Result", *(label for _, label in cases)),
        rows=tuple(rows),
        span=table.source.span,
        note=voice.say(table.text, table.at("text")),
        house=table.origin == "house",
    )
