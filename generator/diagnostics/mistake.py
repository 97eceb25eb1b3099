"""The exception for a mistake in a game's content."""

from generator.diagnostics.diagnostic import Diagnostic, error
from generator.diagnostics.source import NOWHERE, Span


class Mistake(Exception):
    """A mistake that stops the work in hand, and becomes an error where it is caught.

    Code that knows where the mistake was written gives the `span`. Otherwise its caller, who knows
    where the faulty name or value came from, locates it with `at`.
    """

    def __init__(
        self, code: str, message: str, hint: str = "", span: Span = NOWHERE.span, subject: str = ""
    ) -> None:
        super().__init__(f"{message} {hint}".strip())
        self.code, self.message, self.hint, self.span, self.subject = code, message, hint, span, subject
        # Further errors that were found along with this one.
        self.others: list[Diagnostic] = []

    def at(self, span: Span | None = None, item: str = "") -> Diagnostic:
        return error(self.code, span or self.span, self.message, self.hint, item, self.subject)


class BadValue(Mistake, ValueError):
    """A length, colour or other value that cannot be read. pydantic takes it for a failed validation."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__("bad-value", message, hint)
