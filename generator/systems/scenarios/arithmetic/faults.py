"""How the arithmetic says that something written cannot be worked out."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

from generator.diagnostics import Diagnostic, Span, error

T = TypeVar("T")
R = TypeVar("R")


class Fault(Exception):
    def __init__(self, code: str, span: Span, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.diagnostics = [error(code, span, message, hint)]


@contextmanager
def collecting(problems: list[Diagnostic], item: str = "") -> Iterator[None]:
    """Leave the block at a fault, and add that to `problems` unless its place has one already."""
    try:
        yield
    except Fault as fault:
        for found in fault.diagnostics:
            if not any((known.code, known.span) == (found.code, found.span) for known in problems):
                problems.append(replace(found, item=item))


def each(work: Callable[[T], R], items: Iterable[T]) -> tuple[R, ...]:
    """Like `map`, but one item's fault does not hide the next one's."""
    results, faults = [], []
    for item in items:
        try:
            results.append(work(item))
        except Fault as fault:
            faults.append(fault)
    if faults:
        faults[0].diagnostics = [found for fault in faults for found in fault.diagnostics]
        raise faults[0]
    return tuple(results)
