"""Finds other tools' markup in card text. It prints as typed, with a warning, unless `markup` is `html`."""

import re

from generator.diagnostics import Report, plural
from generator.diagnostics.advice import Choice, advice
from generator.model.card import Typed, is_control_field, is_translation_field
from generator.model.styled_text import Emphasis, styled_text, typeset_form
from generator.read.columns.values import is_picture
from generator.read.entries.entry import Entries

_EMPHASES = dict.fromkeys(("b", "strong"), Emphasis.BOLD) | dict.fromkeys(("i", "em"), Emphasis.ITALIC)
_EMPHASES["u"] = Emphasis.UNDERLINE
_TAGS = {"textbf": "b", "textit": "i", "emph": "i", "underline": "u"}
_ENTITIES = {"&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#39;": "'", "&nbsp;": "\xa0"}
_MARKUP = r"(</?(?i:b|strong|i|em|u|p|br) */?>|\\newline\b ?|(?:\\r)?\\n|%n|&(?:amp|lt|gt|quot|nbsp|#39);)"
# LaTeX and BBCode, which are put as HTML. `[B]` alone is more likely a symbol, so only pairs count.
_PAIRS = (r"\\(textbf|textit|emph|underline)\{([^{}]*)\}", r"\[([biu])\]((?:(?!\[/?\1\]).)*)\[/\1\]")
_SETTABLE = "|".join((_PAIRS[0], r"\[/[biu]\]", _MARKUP))
# Markup that is never set: other commands, and other tags that are closed or have attributes.
_OTHER = (
    r"\\[a-zA-Z]{2,20}\{|</(?!house>)[a-zA-Z]{1,12}>"
    r"|<[a-z]{1,12}(?: [a-z]{1,12})?=[^<>]{1,80}>|\[/[a-z]{2,12}\]"
)
_DEEPEST = 3


def read_markup(entries: Entries, markup: str | None, report: Report) -> None:
    printed = {name for name in entries.labels if not is_control_field(name)} - {"art", "back_art", "icon"}
    printed.update(filter(is_translation_field, entries.labels if markup == "html" else ()))
    pattern = f"{_SETTABLE}|{_OTHER}" if entries.is_foreign else _SETTABLE
    marked = [
        (entry, name)
        for entry in entries.rows
        for name, value in entry.fields.items()
        if name in printed and _has_markup(value, pattern)
    ]
    if markup == "html":
        for entry, name in marked:
            entry.fields[name] = _formatted(entry.fields[name])
            if not entry.fields[name]:
                del entry.fields[name]
    elif marked and markup is None:
        entry, name = marked[0]
        first = next(re.finditer(pattern, str(entry.fields[name])))[0][:40]
        cards = plural(len({id(entry.fields) for entry, _ in marked}), "card")
        message = f"'{first}' looks like another tool's markup, which is printed as typed on {cards}."
        hint = "--markup html, or the deck's `markup: html`, sets it as formatting; `none` keeps it as typed."
        as_typed = Choice("Keep it as typed", "markup", "none")
        hint = advice(hint, "", Choice("Read it as formatting", "markup", "html"), as_typed)
        if not any(re.search(_SETTABLE, str(one.fields[field])) for one, field in marked):
            hint = "Take it out. --markup none, or the deck's `markup: none`, ends this warning."
            hint = advice(hint, "Take it out, unless it is meant.", as_typed)
        report.warning("foreign-markup", entry.source.at(name), message, hint)


def _has_markup(value: Typed, pattern: str) -> bool:
    if not isinstance(value, str):
        items = value.values() if isinstance(value, dict) else value
        return any(_has_markup(item, pattern) for item in items)
    # Much quicker than the pattern, and nearly all text has none of these.
    has_signs = "<" in value or "\\" in value or "%" in value or "&" in value or "[/" in value
    return has_signs and bool(re.search(pattern, value)) and not is_picture(value)


def _formatted(value: Typed) -> Typed:
    if isinstance(value, list):
        return list(map(_formatted, value))
    if isinstance(value, dict):
        return {key: _formatted(item) for key, item in value.items()}
    runs, emphasis, text = [], Emphasis.NONE, typeset_form(value)
    for pattern in _PAIRS * _DEEPEST:
        text = re.sub(pattern, _as_html, text, flags=re.DOTALL)
    for index, part in enumerate(re.split(_MARKUP, text)):
        tag = part.strip("</ >").lower()
        if index % 2 == 0 or part in _ENTITIES:
            runs.append((_ENTITIES.get(part, part), emphasis))
        elif tag in _EMPHASES:
            emphasis = emphasis & ~_EMPHASES[tag] if part[1] == "/" else emphasis | _EMPHASES[tag]
        else:
            runs.append(("\n", emphasis))
    return styled_text(runs)


def _as_html(pair: re.Match[str]) -> str:
    tag = _TAGS.get(pair[1], pair[1])
    return f"<{tag}>{pair[2]}</{tag}>"
