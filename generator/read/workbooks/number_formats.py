"""Shows a number as Excel does under a format: 007, +2, 1.10, 50%, 1 1/2, Free."""

import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from generator.read.workbooks.date_formats import is_date_token, shown_date

BUILT_IN = {"1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%"}
BUILT_IN |= {"11": "0.00E+00", "12": "# ?/?", "13": "# ??/??", "48": "##0.0E+0"}
BUILT_IN |= dict.fromkeys(("5", "6"), "$#,##0;($#,##0)") | dict.fromkeys(("7", "8"), "$#,##0.00;($#,##0.00)")
BUILT_IN |= dict.fromkeys(("37", "38"), "#,##0;(#,##0)") | dict.fromkeys(("39", "40"), "#,##0.00;(#,##0.00)")
BUILT_IN |= {"41": '#,##0;(#,##0);"-"', "42": '$#,##0;$(#,##0);$"-"'}
BUILT_IN |= {"43": '#,##0.00;(#,##0.00);"-"', "44": '$#,##0.00;$(#,##0.00);$"-"'}
BUILT_IN |= {"15": "d-mmm-yy", "16": "d-mmm", "17": "mmm-yy", "18": "h:mm AM/PM", "19": "h:mm:ss AM/PM"}
BUILT_IN |= {"20": "h:mm", "21": "h:mm:ss", "45": "mm:ss", "46": "[h]:mm:ss", "47": "mm:ss.0"}
# These follow the reader's country, which the file does not record.
BUILT_IN |= {str(number): "yyyy-mm-dd" for number in (14, *range(27, 37), *range(50, 59))}
BUILT_IN |= {"22": "yyyy-mm-dd hh:mm"}

_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[-+]|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *(-?[0-9]+\.?[0-9]*)\]")
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_COMPARISONS |= {"=": operator.eq, "<>": operator.ne}
_PLACES = ("0", "#", "?")
_GENERAL_WIDTH = 11
# Enough for the largest float with every decimal place that a format can ask for.
_EXACT = Context(prec=1200, rounding=ROUND_HALF_UP)

Tokens = tuple[str, ...]


@lru_cache(maxsize=512)
def _sections(pattern: str) -> tuple[Tokens, ...]:
    """Split a format into the tokens of each part: for positive numbers, negative ones, zero and text."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(pattern or "General"):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return tuple(map(tuple, sections))


@lru_cache(maxsize=512)
def is_date(pattern: str) -> bool:
    return any(map(is_date_token, _sections(pattern)[0]))


def shown_number(number: float, pattern: str, from_1904: bool = False) -> str:
    tokens, is_signed = _section_for(number, _sections(pattern))
    if is_date(pattern):
        return shown_date(number, tokens, _literal, from_1904) or _general(number)
    if "@" in tokens or "general" in map(str.lower, tokens):
        figure = _general(abs(number))
        text = "".join(figure if token.lower() in ("@", "general") else _literal(token) for token in tokens)
    else:
        value = _EXACT.multiply(Decimal(f"{abs(number):.15g}"), 100 ** min(tokens.count("%"), 2))
        text = _fraction(value, tokens) or _scientific(value, tokens) or _fixed(value, tokens)
    # A number that rounds to nothing has no sign.
    sign = "-" if is_signed and number < 0 and re.search("[1-9]", text.partition("/")[0]) else ""
    return sign + " ".join(text.split())


def _section_for(number: float, sections: tuple[Tokens, ...]) -> tuple[Tokens, bool]:
    """Choose the section that shows `number`, and say whether it leaves a minus sign to be added."""
    sections = tuple(section for section in sections[:3] if "@" not in section) or sections[:1]
    conditions = [next(filter(None, map(_CONDITION.fullmatch, section)), None) for section in sections]
    if not any(conditions):
        index = 1 if number < 0 and sections[1:] else 2 if number == 0 and sections[2:] else 0
        return sections[index], index == 0
    for section, condition in zip(sections, conditions, strict=True):
        if condition is None or _COMPARISONS[condition[1]](number, float(condition[2])):
            return section, not (condition and condition[1] == "<" and float(condition[2]) <= 0)
    return ("General",), True


def _general(number: float) -> str:
    """Show a number with no format. A fraction is rounded to 11 characters; a whole one keeps its digits."""
    if abs(number) >= 1e11 or number % 1 == 0:
        return f"{number + 0:.15g}"
    if abs(number) < 1e-9:
        return re.sub(r"\.?0*E", "E", f"{number:.5E}")
    places = max(_GENERAL_WIDTH - 1 - len(str(int(abs(number)))), 1)
    return f"{number:.{places}f}".rstrip("0").rstrip(".")


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    return {'"': token[1:-1], "\\": token[1:], "[": "", "_": "", "*": ""}.get(token[0], token)


def _fixed(value: Decimal, tokens: Tokens) -> str:
    places = [index for index, token in enumerate(tokens) if token in _PLACES]
    if not places:
        return "".join(map(_literal, tokens))
    point = tokens.index(".") if "." in tokens else len(tokens)
    last_unit = max((index for index in places if index < point), default=-1)
    commas = [index for index, token in enumerate(tokens) if token == "," and index > places[0]]
    # A comma among the units groups the thousands; one after them divides by a thousand.
    value = value.scaleb(-3 * sum(index > last_unit for index in commas), _EXACT)
    unit = Decimal(1).scaleb(-sum(index > point for index in places))
    units, _, decimals = f"{_EXACT.quantize(value, unit):f}".partition(".")
    whole = [token for token in tokens[:point] if token != ","] + ["#"] * (last_unit < 0)
    text = _units(units.lstrip("0"), whole, is_grouped=any(index < last_unit for index in commas))
    digits, after = iter(decimals.rstrip("0")), [token for token in tokens[point + 1 :] if token != ","]
    rest = "".join(next(digits, t.strip("#?")) if t in _PLACES else _literal(t) for t in after)
    return text + "." * rest[:1].isdigit() + rest


def _units(digits: str, tokens: list[str], is_grouped: bool) -> str:
    """Fill the places from the right. The first one takes all the digits that are left."""
    places = [token for token in tokens if token in _PLACES]
    digits = digits.zfill(len(places) - places.index("0") if "0" in places else 0)
    if is_grouped:
        filling = iter([re.sub(r"(?<=.)(?=(...)+$)", ",", digits)])
    else:
        padded = digits.rjust(len(places))
        first = len(padded) - len(places) + 1
        filling = iter([padded[:first], *padded[first:]])
    return "".join(next(filling, "").strip() if token in _PLACES else _literal(token) for token in tokens)


def _scientific(value: Decimal, tokens: Tokens) -> str:
    at = next((index for index, token in enumerate(tokens) if token.upper() in ("E+", "E-")), None)
    if at is None:
        return ""
    front = tokens[:at]
    step = max(sum(token in _PLACES for token in front[: (*front, ".").index(".")]), 1)
    decimals = sum(token in _PLACES for token in front) - step
    rounded = Context(prec=max(decimals, 0) + 1, rounding=ROUND_HALF_UP).plus(value) if step == 1 else value
    power = rounded.adjusted() // step * step if value else 0
    sign = "-" if power < 0 else tokens[at][1].strip("-")
    exponent = _fixed(Decimal(abs(power)), tokens[at + 1 :])
    return f"{_fixed(value.scaleb(-power), front)}{tokens[at][0]}{sign}{exponent}"


def _fraction(value: Decimal, tokens: Tokens) -> str:
    signs = "".join(token if len(token) == 1 else " " for token in tokens)
    found = re.search(r"(?:([0#?,]+) +)?[0#?]+ */ *([1-9][0-9]{0,8}|[0#?]{1,9})", signs)
    if not found:
        return ""
    whole = int(value) if found[1] else 0
    part = Fraction(value) - whole
    if found[2][0] in _PLACES:
        above, below = part.limit_denominator(10 ** len(found[2]) - 1).as_integer_ratio()
    else:
        above, below = int(part * int(found[2]) + Fraction(1, 2)), int(found[2])
    if found[1] and above in (0, below):
        text = str(whole + bool(above))
    else:
        text = f"{whole or ''} {above}/{below}".strip()
    return "".join([*map(_literal, tokens[: found.start()]), text, *map(_literal, tokens[found.end() :])])
