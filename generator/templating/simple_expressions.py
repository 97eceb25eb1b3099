"""Works out simple expressions without Jinja, which takes a millisecond to compile each.

Most of a layout is `card.name`, comparisons, `and`, `or`, `not` and `if`. Python reads those as Jinja does.
"""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from typing import Any

Names = Mapping[str, Any]
Evaluate = Callable[[Names], Any]
# Without the numbers and strings that the two languages spell differently.
_PLAIN = re.compile(
    r"(?:(?![0-9]\.?[a-z_]|[0-9]\.(?![0-9])|(?<!\w)\.)[a-z0-9_ .!=<>()]|(?<![\w'])'[\w %.]*'){1,300}",
    re.ASCII,
)
_NAME = re.compile(r"(?!(true|false|none)$)[a-z]\w*")
_COMPARISONS = {ast.Eq: operator.eq, ast.NotEq: operator.ne, ast.Lt: operator.lt, ast.Gt: operator.gt}


def simple_expression(text: str) -> Evaluate | None:
    """None if it is not simple. Its result raises LookupError or TypeError where Jinja must decide."""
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
