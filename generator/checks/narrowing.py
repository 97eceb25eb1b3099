"""Moves a finding from the card or text that shows a fault to the very words that cause it."""

import re
from dataclasses import replace

from generator.diagnostics import Diagnostic, Source, Span
from generator.diagnostics.excerpt import Excerpts

_LOOK_UP = r"\{\{[^{}]*?(?<![\w-])(?:%s)(?![\w-])[^{}]*\}\}"
# How a diagnostic's subject is written in a text.
_WRITTEN_AS = {
    "unknown-lookup": _LOOK_UP,
    "unknown-card": _LOOK_UP,
    "unknown-icon": r":?(?<![\w-])(?:%s)(?![\w-]):?",
    "unknown-style": r"(?<=[.{])(?:%s)(?=[ }])",
    "missing-glyph": "%s",
}


def narrowed(settings: Source, diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    """Narrow each span to its subject. An icon or name drawn on many cards is reported only where written."""
    excerpts = Excerpts()
    located = [(found, _written_at(found, settings, excerpts)) for found in diagnostics]
    placed = {found.message for found, span in located if span}
    return [
        replace(found, span=span) if span else found
        for found, span in located
        if span or found.message not in placed
    ]


def _written_at(found: Diagnostic, settings: Source, excerpts: Excerpts) -> Span | None:
    if found.code not in _WRITTEN_AS:
        return None
    if found.span.sheet is not None:
        return found.span
    if not found.subject:
        return None
    pattern = re.compile(_WRITTEN_AS[found.code] % re.escape(found.subject))
    # The game's emblem and title are drawn on backs, a system's cards and the box.
    shared = [written.span for key in ("icon", "title", "subtitle") if (written := settings.child(key))]
    return next(filter(None, (excerpts.search(span, pattern) for span in [found.span, *shared])), None)
