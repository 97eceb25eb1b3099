"""Moves a finding about a text from the start of that text to the words at fault."""

import re
from dataclasses import replace

from generator.diagnostics import Diagnostic
from generator.diagnostics.excerpt import Excerpts

_LOOK_UP = r"\{\{[^{}]*?(?<![\w-])(?:%s)(?![\w-])[^{}]*\}\}"
# How the thing that a message quotes is written in a text.
_WRITTEN_AS = {
    "unknown-lookup": _LOOK_UP,
    "unknown-card": _LOOK_UP,
    "unknown-icon": ":(?:%s):",
    "missing-glyph": "%s",
}
_QUOTED = re.compile(r"(?<!\w)'([^']{1,80})'(?!\w)")


def pointed(diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    excerpts = Excerpts()
    return [_pointed(found, excerpts) if found.code in _WRITTEN_AS else found for found in diagnostics]


def _pointed(found: Diagnostic, excerpts: Excerpts) -> Diagnostic:
    quoted = _QUOTED.findall(found.message)
    if found.code == "missing-glyph":
        quoted = [word for word in quoted if len(word) == 1]
    # A message may also quote the deck, which a sound look-up beside the faulty one would name too.
    words = [word.strip("{} ") for word in quoted if f"in '{word}'" not in found.message]
    if not any(words):
        return found
    pattern = re.compile(_WRITTEN_AS[found.code] % "|".join(map(re.escape, filter(None, words))))
    return replace(found, span=excerpts.narrowed(found.span, pattern))
