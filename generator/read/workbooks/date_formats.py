"""Shows a date or time as Excel does under a format, with the English names of months and days."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

_DATE_TOKEN = re.compile(r"y+|m+|d+|h+|s+|\[(h+|m+|s+)\]", re.IGNORECASE)
_SECONDS = {"h": 3600, "m": 60, "s": 1}


def is_date_token(token: str) -> bool:
    return bool(_DATE_TOKEN.fullmatch(token))


def shown_date(serial: float, tokens: Sequence[str], literal: Callable[[str], str], from_1904: bool) -> str:
    """Format a date. Empty if `serial` is no day of the calendar. `literal` gives any other token's text."""
    epoch = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)
    try:
        seconds = round(serial * 86400)
        moment = epoch + timedelta(seconds=seconds)
    except OverflowError:
        return ""
    codes = [token.lower() for token in tokens]
    units = {index: code.strip("[")[0] for index, code in enumerate(codes) if is_date_token(code)}
    order = ["", *units.values(), ""]
    hour = (moment.hour % 12 or 12) if {"am/pm", "a/p"} & set(codes) else moment.hour
    figures = {"y": moment.year % 100, "m": moment.month, "d": moment.day, "h": hour, "s": moment.second}
    names = {"mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A", "yyy": "%Y", "yyyy": "%Y"}
    parts = [literal(token) for token in tokens]
    for place, (index, unit) in enumerate(units.items()):
        code = codes[index]
        if code.startswith("["):
            parts[index] = str(seconds // _SECONDS[unit]).zfill(len(code) - 2)
        elif code[:4] in names:
            parts[index] = moment.strftime(names[code[:4]])
        else:
            # `m` is the minute after an hour or before a second, and otherwise the month.
            is_minute = unit == "m" and (order[place] == "h" or order[place + 2] == "s")
            parts[index] = str(moment.minute if is_minute else figures[unit]).zfill(min(len(code), 2))
    for index, code in enumerate(codes):
        if code in ("am/pm", "a/p"):
            parts[index] = tokens[index].split("/")[moment.hour >= 12]
    return "".join(parts).strip()
