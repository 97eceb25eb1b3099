"""House marks in a book: corners round words, a label for a whole section or card, and the key to both."""

import re
from collections.abc import Mapping

from markupsafe import Markup

from generator.text.house import CLOSING_CORNER, OPENING_CORNER

_CORNER, _LABEL = '<span class="house corner">', '<span class="house">'
OPENING, CLOSING = (Markup(f"{_CORNER}{each}</span>") for each in (OPENING_CORNER, CLOSING_CORNER))
# Stands where the author wants the key, until the book's marks are known.
KEY_PLACE = Markup('<span class="house-key"></span>')
_SPACE_BEFORE_LABEL = re.compile(rf"(?<=\S)[ \n]+{_LABEL}")
WORDS = ("Words in corners", "are house rules: our own additions", "So is all that is labelled")


def label(word: str) -> Markup:
    return Markup(_LABEL + "{}</span>").format(word)


def with_styled_corners(html: Markup) -> Markup:
    return html.replace(OPENING_CORNER, OPENING).replace(CLOSING_CORNER, CLOSING)


def with_labels_tied(html: Markup) -> Markup:
    """Keep each label on the line of the word before it."""
    # The space goes inside: WeasyPrint may break a run that ends in one after its first word.
    return Markup(_SPACE_BEFORE_LABEL.sub(f"{_LABEL}\u00a0", html)) if _LABEL in html else html


def key(html: str, words: Mapping[str, str]) -> Markup:
    """Explain the marks that `html` shows, if any. `words` are the game's own `book.words`."""
    has_corners, has_label = _CORNER in html, _LABEL in html
    if not (has_corners or has_label or KEY_PLACE in html):
        return Markup()
    tag, marks = label(words.get("House", "House")), words.get("marks our own additions")
    if has_label and not has_corners:
        return Markup("{} {}.").format(tag, marks or "marks our own additions")
    if marks and WORDS[0] not in words:
        return Markup("{}…{}{} {}.").format(OPENING, CLOSING, " / " + tag if has_label else "", marks)
    sample, meaning, also = (words.get(word, word) for word in WORDS)
    sentence = Markup("{}{}{} {}.").format(OPENING, sample, CLOSING, meaning)
    return sentence + Markup(" {} {}.").format(also, tag) if has_label else sentence
