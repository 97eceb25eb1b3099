"""Tells a typing slip from a different word."""


def is_slip(typed: str, meant: str) -> bool:
    """Whether one letter was dropped, added, changed or swapped with its neighbour."""
    if abs(len(typed) - len(meant)) > 1:
        return False
    same = 0
    while same < min(len(typed), len(meant)) and typed[same] == meant[same]:
        same += 1
    typed, meant = typed[same:], meant[same:]
    swapped = typed[1::-1] + typed[2:]
    return meant in (typed[1:], swapped) or meant[1:] in (typed, typed[1:])
