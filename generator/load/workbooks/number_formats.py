"""A number as Excel shows it, for the formats that change what it says: 007, +2, 1.10, 50%."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal

BUILT_IN = {"1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%"}
BUILT_IN |= {str(number): "yyyy" for number in (14, 15, 16, 17, 22, *range(27, 37), *range(50, 59))}
BUILT_IN |= {str(number): "h:mm" for number in (18, 19, 20, 21, 45, 46, 47)}
_LITERAL = r'"[^"]*"|\\.|[_*].|\[[^\]]*\]'
_DIGITS = re.compile(
    rf"((?:{_LITERAL}|[^#0?.])*+)([#0,]*)(?:\.([0#]{{1,15}}))?((?:{_LITERAL}|[^#0?/,.Ee])*+)"
)


def is_date(pattern: str) -> bool:
    return bool(re.search("[ydhms]", re.sub(f"{_LITERAL}|general", "", pattern.lower())))


def shown_date(serial: float, from_1904: bool) -> str:
    epoch = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)
    try:
        moment = epoch + timedelta(seconds=round(serial * 86400))
    except OverflowError:
        return shown_number(serial, "")
    time = moment.strftime("%H:%M:%S").removesuffix(":00")
    return time if 0 <= serial < 1 else f"{moment.date()} {time}".removesuffix(" 00:00")


def shown_number(number: float, pattern: str) -> str:
    """Any format beyond plain digits with text around them gives the stored value."""
    stored = f"{number + 0:.15g}"
    sections = pattern.split(";")
    index = 1 if number < 0 and len(sections) > 1 else 2 if number == 0 and len(sections) > 2 else 0
    parts = _DIGITS.fullmatch(sections[index]) if pattern and not re.search(r"\[[<>=]", pattern) else None
    if not parts or not parts[2] or parts[2].endswith(",") or abs(number) >= 1e11:
        return stored
    before, whole, places, after = parts.groups("")
    value = abs(Decimal(stored)) * (100 if "%" in re.sub(_LITERAL, "", before + after) else 1)
    rounded = value.quantize(Decimal(1).scaleb(-len(places)), ROUND_HALF_UP)
    units, _, fraction = format(rounded, ",f" if "," in whole else "f").partition(".")
    fraction = fraction.rstrip("0").ljust(places.count("0"), "0")
    digits = units.zfill(whole.count("0")) + (f".{fraction}" if fraction else "")
    return f"{'-' if number < 0 and index == 0 else ''}{_text(before)}{digits}{_text(after)}".strip()


def _text(pattern: str) -> str:
    def shown(found: re.Match[str]) -> str:
        literal = found[0]
        if literal.startswith("[$"):
            return literal[2:-1].partition("-")[0]
        return {'"': literal[1:-1], "\\": literal[1:]}.get(literal[0], "")

    return re.sub(_LITERAL, shown, pattern)
