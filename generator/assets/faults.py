"""A font, icon, image or layout that cannot be had."""

from generator.diagnostics import Diagnostic, Span, error


class AssetFault(Exception):
    """Whoever asked for the asset knows where its name was written, and locates the fault there."""

    def __init__(self, code: str, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.code, self.message, self.hint = code, message, hint

    def at(self, span: Span, item: str = "") -> Diagnostic:
        return error(self.code, span, self.message, self.hint, item)
