"""The reference of a deck's cards, made from the content."""

from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from generator.books.html.inline import plain, printed_text
from generator.books.html.naming import find_card, find_cards, find_deck, length
from generator.books.html.pictures import BookPicture
from generator.books.html.writer import BookWriter
from generator.model.card import Card, Deck

_STANDARD_FIGURES = ("type", "score", "cost")
# Where no card has more characters than this to say, the reference has two cards to a row.
_WORDS_BESIDE_ANOTHER = 220


def card_reference(book: BookWriter, cards: object, notes: dict[str, Markup], width: object) -> Markup:
    if isinstance(cards, str):
        deck = find_deck(book.game, cards)
        found = [(deck, card) for card in deck.cards if card.count]
    else:
        found = list(find_cards(book.game, cards))
    rulings = {id(find_card(book.game, wanted)[1]): note for wanted, note in notes.items()}
    wide = min(length(width, book.text_width), book.text_width / 2)
    entries = [_entry(book, deck, card, wide) | {"note": rulings.get(id(card), "")} for deck, card in found]
    wordiest = max((len(printed_text("".join([*it["lines"], it["note"]]))) for it in entries), default=0)
    columns = 2 if wordiest <= _WORDS_BESIDE_ANOTHER and wide <= book.text_width / 5 else 1
    column = book.text_width * (0.49 if columns == 2 else 1)
    words_width = int(100 - 100 * wide / column)
    return book.render("reference.html", entries=entries, columns=columns, words_width=words_width)


def _entry(book: BookWriter, deck: Deck, card: Card, width: float) -> dict[str, Any]:
    view = book.resources.cards.view(deck, card)
    rules = view["rules"] if "rules" in view and "rules" not in card.fields else {}
    name, text = (str(view[field]) if field in view else "" for field in ("name", "text"))
    face = book.resources.component_pictures.card(deck, card)
    kind = [book.inline.text(rules["kind"], card.at())] if rules.get("kind") else []
    copies = Markup("{}&nbsp;<b>{}</b>").format(book.resources.word("Copies"), card.count)
    return {
        "id": book.outline.anchor(f"card-{card.id}", plain(name)),
        "at": book.at(card.at("name")),
        "picture": book.pictures.tag(BookPicture(face, min(width, face.size.width)), plain(name)),
        "name": book.inline.text(name, card.at("name")),
        "house": card.fields.get("origin") == "house",
        "figures": [*kind, *_figures(book, deck, card), copies],
        "lines": book.inline.lines(f"{rules.get('wording', '')}\n{text}", card.at("text")),
    }


def _figures(book: BookWriter, deck: Deck, card: Card) -> Iterator[Markup]:
    view = book.resources.cards.view(deck, card)
    standard = {field: deck.labels.get(field, field).capitalize() for field in _STANDARD_FIGURES}
    figures = [(field, label, view[field]) for field, label in standard.items() if field in view]
    for field, label, figure in [*figures, *(stat[:3] for stat in book.resources.cards.stats(deck).of(card))]:
        if isinstance(card.fields.get(card.stand_ins.get(field, field)), str):
            value = book.inline.text(str(figure), card.at(field))
            yield value if field == "type" else Markup("{}&nbsp;<b>{}</b>").format(label, value)
