"""How a reader gives up on a file."""

from generator.diagnostics import Diagnostic, Span, error


class Refusal(Exception):
    """Nothing more can be read from this file. It never leaves the `load` package."""

    def __init__(self, code: str, span: Span, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.diagnostic: Diagnostic = error(code, span, message, hint)
