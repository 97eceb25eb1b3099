"""Dice tables: what can be rolled, and the exact odds of each row."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from generator.diagnostics import Mistake
from generator.systems.scenarios import limits
from generator.systems.scenarios.arithmetic.ranges import NumberRange, parse_ranges
from generator.systems.scenarios.model.scenario import DiceTable, Row, Scenario

_ROLL = re.compile(r"([0-9]{0,6})d([0-9]{1,6})([-+][0-9]{1,4})?")
_MOST_MODIFIERS = 8


class Roll(NamedTuple):
    dice: int
    sides: int
    bonus: int

    @property
    def throws(self) -> int:
        return int(self.sides**self.dice)

    def ways(self, modifier: int = 0) -> dict[int, int]:
        """How many of the equally likely throws give each total."""
        return {total + self.bonus + modifier: ways for total, ways in _sums(self.dice, self.sides).items()}


@cache
def _sums(dice: int, sides: int) -> dict[int, int]:
    if dice == 0:
        return {0: 1}
    totals: Counter[int] = Counter()
    for total, ways in _sums(dice - 1, sides).items():
        for face in range(1, sides + 1):
            totals[total + face] += ways
    return dict(totals)


def roll_of(table: DiceTable) -> Roll:
    match = _ROLL.fullmatch("".join(table.roll.lower().split()))
    if not match or int(match[1] or 1) < 1 or int(match[2]) < 2:
        hint = "Write d6, 2d6 or d8+1."
        raise Mistake("bad-roll", f"'{table.roll}' is not a roll.", hint, table.at("roll"))
    roll = Roll(int(match[1] or 1), int(match[2]), int(match[3] or 0))
    if roll.dice > limits.DICE_IN_A_ROLL or roll.sides > limits.SIDES_OF_A_DIE:
        message = f"A roll may have {limits.DICE_IN_A_ROLL} dice of {limits.SIDES_OF_A_DIE} sides at most."
        raise Mistake("limit-exceeded", message, span=table.at("roll"))
    return roll


def results_of(row: Row) -> list[NumberRange]:
    ranges = parse_ranges(row.result)
    if ranges is None:
        hint = "Write 1, 2-3, 6+, 2 or less, odd, or several with commas."
        raise Mistake("bad-roll", f"'{row.result}' is not a result of a roll.", hint, row.at("result"))
    return ranges


def covers(row: Row, totals: set[int]) -> set[int]:
    ranges = results_of(row)
    return {total for total in totals if any(numbers.holds(total) for numbers in ranges)}


def possible_totals(table: DiceTable) -> set[int]:
    """Every total that the table's roll can give, with any of its modifiers or none."""
    if len(table.modifiers) > _MOST_MODIFIERS:
        message = f"A table may have {_MOST_MODIFIERS} modifiers."
        raise Mistake("limit-exceeded", message, span=table.at("modifiers"))
    totals = set(roll_of(table).ways())
    for modifier in table.modifiers:
        totals |= {total + modifier.add for total in totals}
    return totals


def odds(table: DiceTable, row: Row, modifier: int = 0) -> Fraction:
    roll = roll_of(table)
    ways = roll.ways(modifier)
    return Fraction(sum(ways[total] for total in covers(row, set(ways))), roll.throws)


def all_tables(scenario: Scenario) -> list[DiceTable]:
    tables = [*scenario.tables, *(table for variant in scenario.variants for table in variant.tables)]
    if scenario.solo and scenario.solo.rival.die:
        tables.append(scenario.solo.rival.die)
    return tables
