"""Finds words that are lost because of how a game's layout changes the bundled one that it extends."""

from collections.abc import Iterator, Sequence

from generator.components.cards import CardFaces
from generator.diagnostics import Diagnostic, Span, warning
from generator.faces.component import Component
from generator.faces.face import Inset
from generator.layout.elements import Element, Layout
from generator.layout.files import is_bundled
from generator.model.card import Deck
from generator.read.columns.headings import field_called

_ROUND_THE_NAME = ("top", "heading")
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
        if deck := cards[0].deck:
            yield from _left_off(layout, deck, cards)
            yield from _displaced_name(layout, deck)


def _left_off(layout: Layout, deck: Deck, cards: Sequence[Component]) -> Iterator[Diagnostic]:
    for span, fields, part in _under_bundled_conditions(layout.root, ""):
        has_words = not fields or any(field_called(name, deck) for name in fields)
        marks = (mark for card in cards for mark in card.front.walk() if not isinstance(mark, Inset))
        if has_words and not any(mark.origin.span == span for mark in marks):
            message = (
                f"This is printed on no card of '{deck.id}': "
                f"the layout that is extended leaves its '{part}' off them."
            )
            yield warning("unprinted-field", span, message, _HINT)


def _displaced_name(layout: Layout, deck: Deck) -> Iterator[Diagnostic]:
    """Report an element that has, perhaps by chance, the id of a part of the default that holds the name."""
    needs = layout.root.needs
    if ("card_plan", "lines") in needs and ("card", "name") not in needs and "name" in deck.labels:
        for element in layout.root.walk():
            if element.id in _ROUND_THE_NAME and not element.children:
                message = (
                    f"This takes the place of the default's '{element.id}', which holds the card's name."
                )
                hint = "To add it beside the name, give it another `id`."
                yield warning("unprinted-field", element.source.at("id"), message, hint)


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
