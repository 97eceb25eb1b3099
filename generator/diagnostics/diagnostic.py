"""The one record in which every stage reports."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from generator.diagnostics.source import Span

Severity = Literal["error", "warning", "note"]


@dataclass(frozen=True, slots=True)
class Diagnostic:
    code: str
    severity: Severity
    span: Span
    message: str
    hint: str = ""
    # The card or other item that it is about, as in "<deck>/<card id>": what silencing and the preview go by.
    item: str = ""
    # The name or character at fault, as it was typed, by which the span can be narrowed.
    subject: str = ""

    @property
    def file(self) -> str:
        return self.span.file

    @property
    def line(self) -> int:
        return self.span.line

    @property
    def column(self) -> int:
        return self.span.column

    @property
    def sheet(self) -> str | None:
        return self.span.sheet


def error(
    code: str, span: Span, message: str, hint: str = "", item: str = "", subject: str = ""
) -> Diagnostic:
    return Diagnostic(code, "error", span, message, hint, item, subject)


def warning(code: str, span: Span, message: str, hint: str = "", item: str = "") -> Diagnostic:
    return Diagnostic(code, "warning", span, message, hint, item)


def note(code: str, span: Span, message: str, hint: str = "", item: str = "") -> Diagnostic:
    return Diagnostic(code, "note", span, message, hint, item)


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(found.severity == "error" for found in diagnostics)
