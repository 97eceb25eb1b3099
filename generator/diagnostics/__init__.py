"""Diagnostics (mistakes and warnings with their place in a file), and the exceptions that end a run."""

from generator.diagnostics.diagnostic import Diagnostic, Severity, error, has_errors, note, warning
from generator.diagnostics.failures import ContentError, MachineError, UsageError
from generator.diagnostics.mistake import BadValue, Mistake
from generator.diagnostics.report import Report
from generator.diagnostics.source import NOWHERE, Source, Span
from generator.diagnostics.wording import did_you_mean, listed, nearest, plural

__all__ = [
    "NOWHERE",
    "BadValue",
    "ContentError",
    "Diagnostic",
    "MachineError",
    "Mistake",
    "Report",
    "Severity",
    "Source",
    "Span",
    "UsageError",
    "did_you_mean",
    "error",
    "has_errors",
    "listed",
    "nearest",
    "note",
    "plural",
    "warning",
]
