"""The diagnostics that one piece of work has found."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from generator.diagnostics.diagnostic import Diagnostic, error, has_errors, note, warning
from generator.diagnostics.source import Span

Result = TypeVar("Result")


class Report:
    """A list of diagnostics, which can be added and read, but never changed or taken out."""

    __slots__ = ("_found", "_watchers")

    def __init__(self) -> None:
        self._found: list[Diagnostic] = []
        self._watchers: list[Report] = []

    def add(self, found: Diagnostic) -> None:
        self._found.append(found)
        for watcher in self._watchers:
            watcher.add(found)

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        for found in diagnostics:
            self.add(found)

    def error(self, code: str, span: Span, message: str, hint: str = "", item: str = "") -> None:
        self.add(error(code, span, message, hint, item))

    def warning(self, code: str, span: Span, message: str, hint: str = "", item: str = "") -> None:
        self.add(warning(code, span, message, hint, item))

    def note(self, code: str, span: Span, message: str, hint: str = "", item: str = "") -> None:
        self.add(note(code, span, message, hint, item))

    @contextmanager
    def watch(self) -> Iterator["Report"]:
        """Give a second report, of just what is added to this one within the `with` block."""
        watcher = Report()
        self._watchers.append(watcher)
        try:
            yield watcher
        finally:
            self._watchers.remove(watcher)

    def hold(self, held: list[Diagnostic], work: Callable[..., Result], *arguments: Any) -> Result:
        """Do `work` ahead of its turn. What it finds goes to `held`, to be added when that turn comes."""
        outer = self._found, self._watchers
        self._found, self._watchers = held, []
        try:
            return work(*arguments)
        finally:
            self._found, self._watchers = outer

    def __iter__(self) -> Iterator[Diagnostic]:
        return iter(self._found)

    def __len__(self) -> int:
        return len(self._found)

    @property
    def last(self) -> Diagnostic | None:
        return self._found[-1] if self._found else None

    @property
    def has_errors(self) -> bool:
        return has_errors(self._found)
