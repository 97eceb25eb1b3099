"""Finds other tools' markup in card text. It prints as typed, with a warning, unless `markup` is `html`."""

import re

from generator.diagnostics import Report, plural
from generator.model.card import Typed, is_control_field
from generator.model.styled_text import Emphasis, styled_text, typeset_form
from generator.read.columns.values import is_picture
from generator.read.entries.entry import Entries

_EMPHASES = dict.fromkeys(("b", "strong"), Emphasis.BOLD) | dict.fromkeys(("i", "em"), Emphasis.ITALIC)
_EMPHASES["u"] = Emphasis.UNDERLINE
_ENTITIES = {"&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#39;": "'", "&nbsp;": "\xa0"}
_MARKUP = r"(</?(?i:b|strong|i|em|u|p|br) */?>|(?:\\r)?\\n|%n|&(?:amp|lt|gt|quot|nbsp|#39);)"


def read_markup(entries: Entries, markup: str | None, report: Report) -> None:
    printed = {name for name in entries.labels if not is_control_field(name)} - {"art", "back_art", "icon"}
    marked = [
        (entry, name)
        for entry in entries.rows
        for name, value in entry.fields.items()
        if name in printed and _has_markup(value)
    ]
    if markup == "html":
        for entry, name in marked:
            entry.fields[name] = _formatted(entry.fields[name])
            if not entry.fields[name]:
                del entry.fields[name]
    elif marked and markup is None:
        entry, name = marked[0]
        first = re.findall(_MARKUP, str(entry.fields[name]))[0]
        cards = plural(len({id(entry.fields) for entry, _ in marked}), "card")
        message = f"'{first}' looks like another tool's markup, which is printed as typed on {cards}."
        hint = "--markup html, or the deck's `markup: html`, sets it as formatting; `none` keeps it as typed."
        report.warning("foreign-markup", entry.source.at(name), message, hint)


def _has_markup(value: Typed) -> bool:
    if not isinstance(value, str):
        return any(map(_has_markup, value.values() if isinstance(value, dict) else value))
    # Much quicker than the pattern, and nearly all text has none of these.
    has_signs = "<" in value or "\\" in value or "%" in value or "&" in value
    return has_signs and bool(re.search(_MARKUP, value)) and not is_picture(value)


def _formatted(value: Typed) -> Typed:
    if isinstance(value, list):
        return list(map(_formatted, value))
    if isinstance(value, dict):
        return {key: _formatted(item) for key, item in value.items()}
    runs, emphasis = [], Emphasis.NONE
    for index, part in enumerate(re.split(_MARKUP, typeset_form(value))):
        tag = part.strip("</ >").lower()
        if index % 2 == 0 or part in _ENTITIES:
            runs.append((_ENTITIES.get(part, part), emphasis))
        elif tag in _EMPHASES:
            emphasis = emphasis & ~_EMPHASES[tag] if part[1] == "/" else emphasis | _EMPHASES[tag]
        else:
            runs.append(("\n", emphasis))
    return styled_text(runs)
