"""Unicode's bidirectional algorithm (UAX 9), for lines that mix right-to-left and left-to-right text.

A level is even for left to right and odd for right to left. Comments name the standard's rules.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TypeVar

Item = TypeVar("Item")
_DEEPEST, _MOST_BRACKETS = 125, 63
_ISOLATES = ("LRI", "RLI", "FSI")
_EMBEDDINGS = ("LRE", "RLE", "LRO", "RLO")
_REMOVED = (*_EMBEDDINGS, "PDF", "BN")
_NEUTRAL = ("B", "S", "WS", "ON", "PDI", *_ISOLATES)
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}
_ODD_BRACKETS = {"[": "]", "{": "}", "［": "］", "｛": "｝", "⦍": "⦐", "⦏": "⦎"}


def first_strong(text: str) -> int | None:
    """The level that the first letter of a paragraph asks for, or None if it has no letter."""
    return _first_strong(_kinds(text))


def levels(text: str, base: int) -> list[int]:
    """The level of each character of a paragraph whose own level is `base`."""
    typed = _kinds(text)
    kinds = typed.copy()
    embedded = _explicit_levels(kinds, base)
    found = embedded.copy()
    for places, before, after in _sequences(typed, embedded, base):
        level, own = embedded[places[0]], [kinds[place] for place in places]
        _resolve_weak(own, before)
        _resolve_brackets(own, [text[place] for place in places], [typed[p] for p in places], before, level)
        _resolve_neutral(own, before, after, level)
        for place, kind in zip(places, own, strict=True):  # I1, I2
            found[place] += kind != "R" if level % 2 else {"L": 0, "R": 1}.get(kind, 2)
    is_at_end = True
    for place in reversed(range(len(text))):  # L1
        kind = typed[place]
        is_at_end = kind in ("B", "S") or (is_at_end and kind in ("WS", "PDI", *_ISOLATES, *_REMOVED))
        if is_at_end:
            found[place] = base
        elif kind in _REMOVED:
            found[place] = found[place + 1]
    return found


def visual_order(items: Sequence[Item], item_levels: Sequence[int]) -> list[Item]:
    """The items of one line, from left to right."""
    pairs = list(zip(item_levels, items, strict=True))
    for level in range(max(item_levels, default=0), 0, -1):  # L2
        runs = groupby(pairs, lambda pair, level=level: pair[0] >= level)  # type: ignore[misc]
        pairs = [pair for is_turned, run in runs for pair in list(run)[:: -1 if is_turned else 1]]
    return [item for _, item in pairs]


def _kinds(text: str) -> list[str]:
    return [unicodedata.bidirectional(character) or "L" for character in text]


def _side(level: int) -> str:
    return "LR"[level % 2]


def _first_strong(kinds: Sequence[str], start: int = 0, is_isolated: bool = False) -> int | None:
    depth = 0
    for place in range(start, len(kinds)):  # P2, P3
        kind = kinds[place]
        if kind == "PDI" and not depth and is_isolated:
            break
        depth = max(depth + (kind in _ISOLATES) - (kind == "PDI"), 0)
        if not depth and kind in ("L", "R", "AL"):
            return int(kind != "L")
    return None


def _explicit_levels(kinds: list[str], base: int) -> list[int]:
    """Follow the embedding and isolating controls (X1 to X8). Overrides are applied to `kinds`."""
    stack = [(base, "", False)]
    found, lost_isolates, lost_embeddings = [], 0, 0
    for place, kind in enumerate(kinds):
        if kind == "PDI" and lost_isolates:
            lost_isolates -= 1
        elif kind == "PDI" and any(entry[2] for entry in stack):
            lost_embeddings = 0
            while not stack.pop()[2]:
                pass
        elif kind == "PDF" and not lost_isolates:
            if lost_embeddings:
                lost_embeddings -= 1
            elif len(stack) > 1 and not stack[-1][2]:
                stack.pop()
        level, override, _ = stack[-1]
        found.append(base if kind == "B" else level)
        if kind in _ISOLATES or kind in _EMBEDDINGS:
            is_lost = lost_isolates or lost_embeddings
            is_odd = kind[0] == "R" or (
                kind == "FSI" and not is_lost and _first_strong(kinds, place + 1, True) == 1
            )
            deeper = level + 1 + (level % 2 == is_odd)
            if deeper <= _DEEPEST and not is_lost:
                stack.append((deeper, kind[0] if kind[2] == "O" else "", kind in _ISOLATES))
            elif kind in _ISOLATES:
                lost_isolates += 1
            elif not lost_isolates:
                lost_embeddings += 1
        if override and kind != "B":
            kinds[place] = override
    return found


def _sequences(kinds: list[str], embedded: list[int], base: int) -> Iterator[tuple[list[int], str, str]]:
    """Yield the places of each isolating run sequence, with the direction before and after it (X9, X10)."""
    kept = [place for place, kind in enumerate(kinds) if kind not in _REMOVED]
    runs = [list(run) for _, run in groupby(kept, embedded.__getitem__)]
    around = [base, *(embedded[run[0]] for run in runs), base]
    waiting: list[tuple[list[int], str]] = []
    for index, run in enumerate(runs):
        level = around[index + 1]
        is_resumed = kinds[run[0]] == "PDI" and waiting and embedded[waiting[-1][0][0]] == level
        places, before = waiting.pop() if is_resumed else ([], _side(max(level, around[index])))
        places += run
        if kinds[run[-1]] in _ISOLATES:
            waiting.append((places, before))
        else:
            yield places, before, _side(max(level, around[index + 2]))
    yield from ((places, before, _side(max(embedded[places[0]], base))) for places, before in waiting)


def _stretches(kinds: list[str], wanted: Sequence[str]) -> Iterator[tuple[int, int]]:
    start = 0
    for is_wanted, run in groupby([kind in wanted for kind in kinds]):
        end = start + len(list(run))
        if is_wanted:
            yield start, end
        start = end


def _resolve_weak(kinds: list[str], before: str) -> None:
    """Give marks, digits and the signs among digits their direction."""
    previous = strong = before
    for place, kind in enumerate(kinds):  # W1 to W3
        if kind == "NSM":
            kind = "ON" if previous in ("PDI", *_ISOLATES) else previous
        previous, strong = kind, kind if kind in ("L", "R", "AL") else strong
        kinds[place] = "R" if kind == "AL" else "AN" if kind == "EN" and strong == "AL" else kind
    for place in range(1, len(kinds) - 1):  # W4
        number = kinds[place - 1]
        if number == kinds[place + 1] and (kinds[place], number) in (
            ("ES", "EN"),
            ("CS", "EN"),
            ("CS", "AN"),
        ):
            kinds[place] = number
    for start, end in _stretches(kinds, ("ET",)):  # W5
        if "EN" in kinds[max(start - 1, 0) : end + 1]:
            kinds[start:end] = ["EN"] * (end - start)
    strong = before
    for place, kind in enumerate(kinds):  # W6, W7
        strong = kind if kind in ("L", "R") else strong
        kinds[place] = "ON" if kind in ("ES", "ET", "CS") else "L" if kind == "EN" and strong == "L" else kind


def _bracket_pairs(kinds: list[str], characters: list[str]) -> list[tuple[int, int]]:
    pairs = []
    opened: list[tuple[str, int]] = []
    for place, typed in enumerate(characters):  # BD16
        if kinds[place] != "ON" or not unicodedata.mirrored(typed):
            continue
        character = unicodedata.normalize("NFC", typed)[0]
        if unicodedata.category(character) == "Ps":
            if len(opened) == _MOST_BRACKETS:
                return []
            opened.append((_ODD_BRACKETS.get(character, chr(ord(character) + 1)), place))
        elif depths := [depth for depth, (closer, _) in enumerate(opened) if closer == character]:
            pairs.append((opened[depths[-1]][1], place))
            del opened[depths[-1] :]
    return sorted(pairs)


def _resolve_brackets(
    kinds: list[str], characters: list[str], typed: list[str], before: str, level: int
) -> None:
    """Give both brackets of a pair one direction (N0)."""
    for start, end in _bracket_pairs(kinds, characters):
        inside = {_STRONG[kind] for kind in kinds[start:end] if kind in _STRONG}
        if not inside:
            continue
        context = next((_STRONG[kind] for kind in reversed(kinds[:start]) if kind in _STRONG), before)
        for place in (start, end):
            kinds[place] = side = _side(level) if _side(level) in inside else context
            while (place := place + 1) < len(kinds) and typed[place] == "NSM":
                kinds[place] = side


def _resolve_neutral(kinds: list[str], before: str, after: str, level: int) -> None:
    """Give spaces and punctuation the direction on both their sides, or else that of their level (N1, N2)."""
    for start, end in _stretches(kinds, _NEUTRAL):
        left = _STRONG[kinds[start - 1]] if start else before
        right = _STRONG[kinds[end]] if end < len(kinds) else after
        kinds[start:end] = [left if left == right else _side(level)] * (end - start)
