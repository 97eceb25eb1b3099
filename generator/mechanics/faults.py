"""How the arithmetic says that something written cannot be worked out."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from generator.diagnostics import Diagnostic, Span, error


class Fault(Exception):
    def __init__(self, code: str, span: Span, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.diagnostic = error(code, span, message, hint)


@contextmanager
def collecting(problems: list[Diagnostic], item: str = "") -> Iterator[None]:
    """Leave the block at its first fault, and add that to `problems` unless its place has one already."""
    try:
        yield
    except Fault as fault:
        found = replace(fault.diagnostic, item=item)
        if not any((known.code, known.span) == (found.code, found.span) for known in problems):
            problems.append(found)
