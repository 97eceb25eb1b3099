"""Divides an SVG's text among its fonts."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any

from generator.assets.vector.job import FontPart
from generator.assets.vector.svg.document import new_element, tag_of
from generator.diagnostics import Mistake

# Holds a <tspan>'s font until the others have been renamed.
STAND_IN = "data-stand-in"
# Joiners, skin tones, flags, and Arabic's lam with alef.
_JOINED = re.compile("[\u200d\U0001f3fb-\U0001f3ff\U0001f1e6-\U0001f1ff]|\u0644[\u0622\u0623\u0625\u0627]")
# Indic scripts, Burmese, Khmer, and Thai's and Lao's am. svg2pdf gives a syllable the width of one glyph.
_SYLLABIC = re.compile("[\u0900-\u0dff\u1000-\u109f\u1780-\u17ff\u0e33\u0eb3]")


def _places(node: Any) -> list[tuple[Any, str]]:
    """Where lxml keeps an element's own words."""
    return [(node, "text"), *((child, "tail") for child in node)]


def tidy(node: Any) -> None:
    """Compose accents and drop variation selectors, so that most characters are one glyph each."""
    for holder, place in _places(node):
        if words := getattr(holder, place):
            setattr(holder, place, re.sub("[\ufe00-\ufe0f]", "", unicodedata.normalize("NFC", words)))


def split_by_font(node: Any, stand_ins: Mapping[str, FontPart]) -> None:
    """Put each run of characters that a stand-in sets in a <tspan> of that font."""
    families = {character: family for family, font in stand_ins.items() for character in font.characters}
    for holder, place in _places(node):
        words, current = getattr(holder, place) or "", ""
        setattr(holder, place, "")
        for character in words:
            stays = current and (character in stand_ins[current].shared or not character.isprintable())
            family = current if stays else families.get(character, "")
            if family and family != current:
                span = new_element("tspan", {STAND_IN: family})
                node.insert(0 if holder is node else node.index(holder) + 1, span)
                holder, place = span, "text"
            elif current and not family:
                place = "tail"
            current = family
            setattr(holder, place, (getattr(holder, place) or "") + character)


def _spans(node: Any) -> Iterator[str | None]:
    """Yield each stretch of words in one style, and None where a line starts."""
    if "x" in node.attrib or "y" in node.attrib or tag_of(node) == "textPath":
        yield None
    yield node.text or ""
    for child in node:
        if tag_of(child) in ("tspan", "textPath", "a") and child.get("display") != "none":
            yield from _spans(child)
        yield child.tail or ""


def refuse_misshaped(name: str, text: Any) -> None:
    """Refuse text that svg2pdf would garble. It keeps characters that combine only in a line's first span."""
    is_first = True
    for words in _spans(text):
        if words is None:
            is_first = True
            continue
        combines = _JOINED.search(words) or any(unicodedata.category(each) == "Mn" for each in words)
        if _SYLLABIC.search(words) or (combines and not is_first):
            message = f"The letters of '{words.strip()[:40]}' in '{name}' cannot be joined as they should be."
            raise Mistake("bad-image", message, "Turn that text into paths in your drawing program.")
        is_first = is_first and not words.strip()
