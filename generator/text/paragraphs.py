"""Card text as paragraphs of measured words, each with its direction and its place in a list."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from generator.model.languages import is_right_to_left
from generator.model.phrases import Phrases
from generator.text import markup
from generator.text.lines import in_pieces, starts_of
from generator.text.words import Typeface, Word

_BACKWARD_KINDS = frozenset(("R", "AL", "AN", "RLE", "RLO", "RLI"))
_MARKER_GAP = 0.15


@dataclass(slots=True)
class MeasuredParagraph:
    words: list[Word]
    starts: list[float]
    after_blank_line: bool
    # None unless some of the text runs right to left. Then 1 if this paragraph does, and else 0.
    base: int | None
    marker: list[Word]
    # Where its marker and its words start, in ems from the start of the line.
    marker_indent: float = 0
    indent: float = 0


def measure_paragraphs(
    paragraphs: list[markup.Paragraph], typeface: Typeface, style: Mapping[str, Any], is_ascii: bool
) -> list[MeasuredParagraph]:
    direction = style.get("direction", "auto")
    is_forward = is_ascii and direction != "rtl"
    bases = None if is_forward else _bases(paragraphs, direction, typeface.language)
    is_ruled = style.get("underline") or style.get("strike")
    measured = []
    widths: dict[int, float] = {}
    for index, (runs, marker, after_blank_line, depth, _) in enumerate(paragraphs):
        base = bases[index] if bases else None
        if is_ruled:
            runs = [_ruled(run, style) for run in runs]
        if not is_ascii or style.get("uppercase"):
            runs = [run if run.icon else _tidied(run, style, typeface.phrases) for run in runs]
        # A line with no right-to-left letters aligns with the others, but `2 → 1` keeps its order.
        keeps_order = (
            base and direction == "auto" and not has_backward_letters("".join(run.text for run in runs))
        )
        words = typeface.words(runs, 0 if keeps_order else base)
        if style.get("break_words"):
            words = [piece for word in words for piece in in_pieces(word)]
        marks = typeface.words([markup.Run(marker + " ", bold=marker != "◦")], base) if marker else []
        if marks:
            widths[depth] = max(widths.get(depth, 0.0), starts_of(marks)[-1] + _MARKER_GAP)
        measured.append(MeasuredParagraph(words, starts_of(words), after_blank_line, base, marks))
    if widths:
        for paragraph, own in zip(paragraphs, measured, strict=True):
            if paragraph.marker:
                own.marker_indent = sum(widths[depth] for depth in range(paragraph.depth))
                own.indent = own.marker_indent + widths[paragraph.depth]
    return measured


def _ruled(run: markup.Run, style: Mapping[str, Any]) -> markup.Run:
    return run._replace(
        underline=style.get("underline") or run.underline, strike=style.get("strike") or run.strike
    )


def _tidied(run: markup.Run, style: Mapping[str, Any], phrases: Phrases) -> markup.Run:
    text = phrases.upper(run.text) if style.get("uppercase") else run.text
    return run._replace(text=unicodedata.normalize("NFC", text))


def _bases(paragraphs: list[markup.Paragraph], direction: str, language: str) -> list[int | None]:
    """Each paragraph's direction. One with no letters follows the first that has some."""
    texts = ["".join([run.text for run in paragraph.runs if not run.icon]) for paragraph in paragraphs]
    if direction != "rtl" and not any(map(has_backward_letters, texts)):
        return [None] * len(texts)
    if direction != "auto":
        return [int(direction == "rtl")] * len(texts)
    if is_right_to_left(language):
        return [1] * len(texts)
    from generator.text.direction import first_strong

    own = [first_strong(text) for text in texts]
    first = next((base for base in own if base is not None), 0)
    return [first if base is None else base for base in own]


def has_backward_letters(text: str) -> bool:
    return max(text, default="") >= "\u0590" and not _BACKWARD_KINDS.isdisjoint(
        map(unicodedata.bidirectional, text)
    )
