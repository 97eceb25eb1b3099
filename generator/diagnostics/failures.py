"""The three exceptions that end a run early."""

from collections.abc import Iterable

from generator.diagnostics.diagnostic import Diagnostic


class ContentError(Exception):
    """The game has mistakes; `diagnostics` lists them. Exit status 1."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(f"{d.file}:{d.line}:{d.column}: {d.message} [{d.code}]" for d in self.diagnostics)


class UsageError(ValueError):
    """The command or call was wrong. Exit status 2."""


class MachineError(OSError):
    """The machine is at fault: a full disk, a locked file, a busy port. Exit status 2."""
