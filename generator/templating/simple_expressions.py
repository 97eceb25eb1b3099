"""Works out simple expressions without Jinja, which is slow to import and to compile each.

Most of a layout is `card.name`, comparisons, `and`, `or`, `not`, `if` and a few filters. Python reads those
as Jinja does.
"""

import ast
import operator
import re
from collections.abc import Callable
from typing import Any

from generator.templating.filters import COLOR_FILTERS, Names, plain

Evaluate = Callable[[Names], Any]
# Without the numbers and strings that the two languages spell differently.
_PLAIN = re.compile(
    r"(?:(?![0-9]\.?[a-z_]|[0-9]\.(?![0-9])|(?<!\w)\.)(?!\| *\()[a-z0-9_ .!=<>()|]"
    r"|(?<![\w'])'[\w %.]*'){1,300}",
    re.ASCII,
)
_NAME = re.compile(r"(?!(true|false|none)$)[a-z]\w*")
_COMPARISONS = {ast.Eq: operator.eq, ast.NotEq: operator.ne, ast.Lt: operator.lt, ast.Gt: operator.gt}
_TEXT_FILTERS: dict[str, Callable[[str], object]] = {"string": str, "length": len, "plain": plain}
# Longer text is left to Jinja, which keeps it within a budget.
_LONGEST_TEXT = 2000


def simple_expression(text: str) -> Evaluate | None:
    """None if it is not simple. Its result raises an exception where Jinja must decide."""
    text = text.strip()
    try:
        return _compiled(ast.parse(text, mode="eval").body) if _PLAIN.fullmatch(text) else None
    except SyntaxError:
        return None


def _compiled(node: ast.expr) -> Evaluate:
    match node:
        case ast.Constant(str() | int() | float() as value):
            return lambda _: value
        case ast.Name(name) if _NAME.fullmatch(name):
            return operator.itemgetter(name)
        case ast.Attribute(ast.Name(name), field) if _NAME.fullmatch(name) and _NAME.fullmatch(field):
            return lambda names: names[name][field]
        case ast.Attribute(ast.Attribute() as owner, field) if _NAME.fullmatch(field):
            outer = _compiled(owner)
            return lambda names: dict.__getitem__(outer(names), field)
        case ast.BinOp(operand, ast.BitOr(), ast.Name(name)) if name in _TEXT_FILTERS:
            text, change = _compiled(operand), _TEXT_FILTERS[name]
            return lambda names: change(_short_text(text(names)))
        case ast.BinOp(operand, ast.BitOr(), ast.Name("readable" as name)):
            color = _compiled(operand)
            return lambda names: COLOR_FILTERS[name](names, color(names))
        case ast.BinOp(operand, ast.BitOr(), ast.Call(ast.Name("darken" | "lighten" as name), [amount], [])):
            color, percent = _compiled(operand), _compiled(amount)
            return lambda names: COLOR_FILTERS[name](names, color(names), percent(names))
        case ast.UnaryOp(ast.Not(), operand):
            inner = _compiled(operand)
            return lambda names: not inner(names)
        case ast.Compare(left, [sign], [right]) if type(sign) in _COMPARISONS:
            compare, one, other = _COMPARISONS[type(sign)], _compiled(left), _compiled(right)
            return lambda names: compare(one(names), other(names))
        case ast.BoolOp(word, [first, *rest]):
            one, other = _compiled(first), _compiled(ast.BoolOp(word, rest) if rest[1:] else rest[0])
            if isinstance(word, ast.And):
                return lambda names: one(names) and other(names)
            return lambda names: one(names) or other(names)
        case ast.IfExp(test, body, otherwise):
            holds, one, other = map(_compiled, (test, body, otherwise))
            return lambda names: one(names) if holds(names) else other(names)
    raise SyntaxError


def _short_text(value: object) -> str:
    if not isinstance(value, str) or len(value) > _LONGEST_TEXT:
        raise TypeError
    return value
