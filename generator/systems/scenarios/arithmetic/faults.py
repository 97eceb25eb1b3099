"""Collects the mistakes that are raised when something written cannot be worked out."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

from generator.diagnostics import Mistake, Report

T = TypeVar("T")
R = TypeVar("R")


@contextmanager
def collecting(report: Report, item: str = "") -> Iterator[None]:
    """Leave the block at a fault, and add that to `report` unless its place has one already."""
    try:
        yield
    except Mistake as fault:
        for found in (fault.at(), *fault.others):
            if not any((known.code, known.span) == (found.code, found.span) for known in report):
                report.add(replace(found, item=item))


def each(work: Callable[[T], R], items: Iterable[T]) -> tuple[R, ...]:
    """Like `map`, but one item's fault does not hide the next one's."""
    results, faults = [], []
    for item in items:
        try:
            results.append(work(item))
        except Mistake as fault:
            faults.append(fault)
    if faults:
        faults[0].others += [found for fault in faults[1:] for found in (fault.at(), *fault.others)]
        raise faults[0]
    return tuple(results)
