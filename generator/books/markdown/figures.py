"""Pictures of cards, coins, maps and art in rules.md."""

from collections.abc import Callable, Sequence
from typing import Any

from markupsafe import Markup

from generator.books.html.manuscript import Manuscript
from generator.books.html.naming import find_cards, find_scenario, length
from generator.books.html.pictures import Picture
from generator.diagnostics import Mistake, Span, did_you_mean
from generator.faces.face import Face
from generator.faces.low_ink import LowInk
from generator.systems.scenarios.book.sections import ScenarioSections

_MOST_IN_A_ROW = 12
# Of its real width. A poker card's text is still legible at this.
_CARD_SCALE = 0.55


class Figures:
    def __init__(self, book: Manuscript, text: Callable[[object, Span], Markup]) -> None:
        self._book, self._text = book, text

    def card(
        self, span: Span, *cards: Any, caption: Any = "", width: Any = None, side: Any = "", back: Any = False
    ) -> Markup:
        found = [each for wanted in cards for each in find_cards(self._book.game, wanted)]
        _refuse_long_row(found)
        faces = [self._book.kit.gallery.card(deck, card, bool(back)) for deck, card in found]
        scales = [1 if deck.settings.shape else _CARD_SCALE for deck, _ in found]
        pictures = [Picture(face, face.size.width * scale) for face, scale in zip(faces, scales, strict=True)]
        return self._row(span, pictures, caption, width, side, ", ".join(card.name for _, card in found))

    def coin(self, span: Span, *values: Any, caption: Any = "", width: Any = None, side: Any = "") -> Markup:
        _refuse_long_row(values)
        faces = [self._book.kit.gallery.coin(str(value), span) for value in values]
        return self._row(
            span, [Picture(face, face.size.width * 0.75) for face in faces], caption, width, side
        )

    def solo_card(self, span: Span, scenario: Any, caption: Any = "", width: Any = None) -> Markup:
        found = find_scenario(self._book.game, scenario)
        faces = [self._book.kit.gallery.solo_card(found, back) for back in (False, True)]
        return self._row(span, [Picture(face, face.size.width) for face in faces], caption, width, "")

    def picture(self, span: Span, of: Any, caption: Any = "", width: Any = None, side: Any = "") -> Markup:
        if isinstance(of, str):
            return self._row(span, [self._book.image(of)], caption, width, side)
        if not isinstance(of, Face):
            raise Mistake("wrong-type", "This is not a picture.", "Give the name of an image, in quotes.")
        face = LowInk().face(of) if self._book.context.options.ink == "low" else of
        return self._row(span, [Picture(face, of.size.width)], caption, width, side)

    def map(
        self,
        span: Span,
        scenario: Any,
        players: Any = None,
        caption: Any = "",
        width: Any = "100%",
        side: Any = "",
    ) -> Markup:
        wide = min(length(width, self._book.text_width), self._book.text_width)
        picture = ScenarioSections(self._book).map(find_scenario(self._book.game, scenario), players, wide)
        return self._row(span, [picture] if picture else [], caption, None, side)

    def _row(
        self, span: Span, pictures: list[Picture], caption: Any, width: Any, side: Any, alt: str = ""
    ) -> Markup:
        if side not in ("", "left", "right"):
            hint = did_you_mean(str(side), ["left", "right"])
            raise Mistake("bad-value", f"'{side}' is not a side of the page.", hint)
        if width is not None:
            pictures = [Picture(face, length(width, self._book.text_width)) for face, _ in pictures]
        return (
            self._book.figure(pictures, span, self._text(caption, span), side, alt) if pictures else Markup()
        )


def _refuse_long_row(things: Sequence[object]) -> None:
    if not 1 <= len(things) <= _MOST_IN_A_ROW:
        message = f"A row holds 1 to {_MOST_IN_A_ROW} pictures, and this one has {len(things)}."
        raise Mistake("bad-value", message, "Name each by its id. card_reference() shows a whole deck.")
