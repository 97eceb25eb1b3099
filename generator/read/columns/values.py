"""Tells what kind of thing a column's values are."""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from itertools import pairwise

from generator.paths import IMAGE_SUFFIXES

_NUMBER = re.compile(r"[-+−]?[0-9][0-9.,]*(?:%|[Ee][-+][0-9]+)?|[-+−]?\.[0-9]+")
_COPIES = re.compile(r"[x×+]? ?(\d{1,30})(?:[.,]0{1,2}|\.0{4,})? ?[x×]?", re.IGNORECASE)
_SAMPLE = 200


def mostly(test: Callable[[str], object], values: Sequence[str], share: float = 0.6) -> bool:
    """Whether `test` holds for that share of the values. Of a long column, an even sample is tried."""
    sample = values[:: len(values) // _SAMPLE + 1]
    return bool(sample) and sum(bool(test(value)) for value in sample) >= share * len(sample)


def is_number(value: str) -> bool:
    return bool(_NUMBER.fullmatch(value))


def copies_in(value: str) -> int | None:
    """Read the count that a cell gives, as in 3, 3.0 or x3. None if it is no count."""
    found = _COPIES.fullmatch(value)
    if not found and re.fullmatch(r"[0-9](\.[0-9]{1,9})?[Ee]\+0?[0-9]", value) and Decimal(value) % 1 == 0:
        return int(Decimal(value))
    return int(found[1]) if found else None


def is_picture(value: str) -> bool:
    return value.lower().endswith(IMAGE_SUFFIXES) and "\n" not in value


def is_unspaced(letter: str) -> bool:
    """Whether a letter is Chinese or Japanese, which have no spaces between words."""
    return "\u3040" <= letter <= "\u9fff"


def is_words(value: str) -> bool:
    is_tick = value.upper() in ("TRUE", "FALSE", "YES", "NO")
    is_code = len(value) < 2 and not is_unspaced(value)
    has_letters = any(map(str.isalpha, value))
    return has_letters and not (is_number(value) or is_tick or is_code or is_picture(value) or "://" in value)


def is_sentence(value: str) -> bool:
    """Whether a value is several words with a full stop, or many without."""
    words = len(value.split()) + (0 if value.isascii() else sum(map(is_unspaced, value)) // 2)
    return words >= 7 or (words >= 2 and value.rstrip("\"'”»)*").endswith((".", "!", "?", "。", "！", "？")))


def is_serial(values: Sequence[str]) -> bool:
    """Whether the values number the rows: they rise, mostly by one."""
    numbers = [number for value in values if (number := copies_in(value)) is not None]
    steps = [later - earlier for earlier, later in pairwise(numbers)]
    return len(steps) > 1 and steps.count(1) >= 0.8 * len(steps)


def distinct_share(values: Sequence[str]) -> float:
    return len(set(values)) / max(len(values), 1)
