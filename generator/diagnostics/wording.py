"""Phrases that many messages share."""

from collections.abc import Iterable


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches

    by_folded = {name.casefold(): name for name in known}
    matches = get_close_matches(word[:80].casefold(), by_folded, n=1, cutoff=cutoff)
    return by_folded[matches[0]] if matches else None


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """Write a hint with the nearest name; failing that, `otherwise` or the first few choices."""
    names = list(known)
    if match := nearest(word, names):
        return f"Did you mean '{match}'?"
    if otherwise or not names:
        return otherwise
    return f"Choose from {listed(names, 'or', most=12)}."


def listed(words: Iterable[object], conjunction: str = "and", most: int | None = None) -> str:
    names = [str(word) for word in words]
    if most is not None and len(names) > most:
        names[most:] = [f"{len(names) - most} more"]
    return f" {conjunction} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def plural(count: int, noun: str, many: str = "") -> str:
    return f"{count:,} {noun if count == 1 else many or noun + 's'}"
