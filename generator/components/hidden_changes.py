"""Finds what a game's layout puts into a part of a bundled one that is left off all of a deck's cards."""

from collections.abc import Iterator, Sequence

from generator.components.cards import CardFaces
from generator.diagnostics import Diagnostic, Span, warning
from generator.faces.component import Component
from generator.faces.face import Inset
from generator.layout.elements import Element, Layout
from generator.layout.files import is_bundled
from generator.read.columns.headings import field_called

_HINT = (
    "That part may need a field that the deck lacks: say which it is, as in `columns: {cost: Mana}`. "
    "Or give this element another `id`, and a place of its own."
)


def hidden_changes(faces: CardFaces, components: Sequence[Component]) -> Iterator[Diagnostic]:
    drawn: dict[tuple[str, Layout], list[Component]] = {}
    for each in components:
        if each.deck and each.card and (layout := faces.layout(each.deck, each.card)):
            drawn.setdefault((each.deck.id, layout), []).append(each)
    for (_, layout), cards in drawn.items():
        deck = cards[0].deck
        for span, fields, part in _under_bundled_conditions(layout.root, ""):
            has_words = deck and (not fields or any(field_called(name, deck) for name in fields))
            marks = (mark for card in cards for mark in card.front.walk() if not isinstance(mark, Inset))
            if deck and has_words and not any(mark.origin.span == span for mark in marks):
                message = (
                    f"This is printed on no card of '{deck.id}': "
                    f"the layout that is extended leaves its '{part}' off them."
                )
                yield warning("unprinted-field", span, message, _HINT)


def _under_bundled_conditions(element: Element, part: str) -> Iterator[tuple[Span, tuple[str, ...], str]]:
    """Yield the place and fields of the game's own content, with the id of the part that may hide it."""
    logic = filter(None, (element.condition, element.loop and element.loop.over))
    if not all(is_bundled(formula.span) for formula in logic):
        return
    part = element.id if element.condition else part
    for child in element.children:
        yield from _under_bundled_conditions(child, part)
    formula, written = element.formulas.get(element.kind), element.source.child(element.kind)
    is_filled = element.kind in ("text", "icon", "image", "table") and element.fixed.get(element.kind) != ""
    if part and is_filled and (place := formula or written) and not is_bundled(place.span):
        yield place.span, formula.fields if formula else (), part
