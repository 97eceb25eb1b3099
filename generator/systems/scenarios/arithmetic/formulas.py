"""Whole-number arithmetic over named figures. A formula is walked, never run."""

import ast
import operator
from collections.abc import Callable, Mapping

from generator.diagnostics import Mistake, Source, Span, did_you_mean
from generator.systems.scenarios.arithmetic.ranges import parse_ranges, players_phrase

_LONGEST = 200
_LARGEST = 10**9
_HINT = "Write whole numbers, names, + - * / // ( ), min and max, as in 3 + players."
_OPERATORS: dict[type[ast.operator], Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.floordiv,
    ast.FloorDiv: operator.floordiv,
}


def for_players(written: str | Mapping[str, str], source: Source, players: int) -> tuple[str, Span]:
    """Pick the value that applies to this many players. Returns it and where it is written."""
    if isinstance(written, str):
        return written, source.span
    matching = []
    for key in written:
        ranges = parse_ranges(key)
        if ranges is None:
            message = f"'{key}' is not a number of players."
            raise Mistake("bad-formula", message, "Write 2, 2-4 or 5+.", source.key_at(key))
        if any(numbers.holds(players) for numbers in ranges):
            matching.append(key)
    if not matching:
        message = f"There is no value for {players_phrase([players])}."
        hint = f"Add an entry for {players}, or narrow `players`."
        raise Mistake("player-range", message, hint, source.span)
    if len(matching) > 1:
        message = f"Both '{matching[0]}' and '{matching[1]}' give a value for {players_phrase([players])}."
        hint = "Give each number of players once."
        raise Mistake("player-range", message, hint, source.key_at(matching[1]))
    return written[matching[0]], source.at(matching[0])


def work_out(written: str | Mapping[str, str], source: Source, names: Mapping[str, int]) -> int:
    """Evaluate a formula to a count, which cannot be negative. `names` must include `players`."""
    text, span = for_players(written, source, names["players"])
    if len(text) > _LONGEST:
        message = f"A formula may have {_LONGEST} characters; this has {len(text):,}."
        raise Mistake("limit-exceeded", message, span=span)
    formula = _Evaluator(text, span, names)
    try:
        tree = ast.parse(text.strip().replace("×", "*").replace("−", "-"), mode="eval")
    except (SyntaxError, ValueError, MemoryError):
        raise formula.fault("is not a formula") from None
    value = formula.value(tree.body)
    if not 0 <= value <= _LARGEST:
        outcome = "less than 0" if value < 0 else f"more than {_LARGEST:,}"
        raise formula.fault(f"comes to {outcome} for {players_phrase([names['players']])}", "")
    return value


class _Evaluator:
    def __init__(self, text: str, span: Span, names: Mapping[str, int]) -> None:
        self.text, self.span, self.names = text, span, names

    def fault(self, complaint: str, hint: str = _HINT) -> Mistake:
        return Mistake("bad-formula", f"'{self.text}' {complaint}.", hint, self.span)

    def value(self, node: ast.expr) -> int:
        match node:
            case ast.Constant(value=int(number)) if not isinstance(number, bool):
                return number
            case ast.Name(id=name) if name in self.names:
                return self.names[name]
            case ast.Name(id=name):
                raise self.fault(f"uses '{name}', which has no value here", did_you_mean(name, self.names))
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
                return self.value(operand) * (-1 if isinstance(sign, ast.USub) else 1)
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
                return self._apply(op, self.value(left), self.value(right))
            case ast.Call(func=ast.Name(id="min" | "max" as name), args=[_, *_] as terms, keywords=[]):
                return (min if name == "min" else max)(self.value(term) for term in terms)
        raise self.fault("is not a formula")

    def _apply(self, op: ast.operator, left: int, right: int) -> int:
        players = players_phrase([self.names["players"]])
        if isinstance(op, ast.Div | ast.FloorDiv) and right == 0:
            raise self.fault(f"divides by 0 for {players}", "")
        if isinstance(op, ast.Div) and left % right:
            raise self.fault(f"is not a whole number for {players}", "Divide with // to round down.")
        return _OPERATORS[type(op)](left, right)
