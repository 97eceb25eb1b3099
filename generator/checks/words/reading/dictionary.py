"""Tells English words from slips."""

import gzip
import json
import pkgutil
from functools import cache


def is_word(typed: str) -> bool:
    """Ask only of a word that is about to be reported: the first answer takes a twentieth of a second."""
    return typed.casefold() in _words()


@cache
def _words() -> frozenset[str]:
    # The library's own class takes five times as long to load its list.
    return frozenset(
        json.loads(gzip.decompress(pkgutil.get_data("spellchecker", "resources/en.json.gz") or b""))
    )
