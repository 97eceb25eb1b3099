"""The functions of rules.md that draw diagrams. Few books have one, so their code is imported late."""

from collections.abc import Callable, Mapping
from typing import Any

from markupsafe import Markup

from generator.books.html.figures import Figures
from generator.books.html.naming import find_card, length
from generator.books.html.pictures import BookPicture
from generator.books.html.writer import BookWriter
from generator.diagnostics import Mistake, Span


class Diagrams:
    def __init__(self, book: BookWriter, figures: Figures, words: Callable[[object], str]) -> None:
        """`words` turns an argument into card text."""
        self._book, self._figures, self._words = book, figures, words

    def card_parts(
        self, span: Span, card: Any, labels: Any, caption: Any = "", width: Any = None, back: Any = False
    ) -> Markup:
        from generator.books.diagrams.card_parts import labelled_card

        if not isinstance(labels, Mapping):
            hint = 'Write {"name": "Its name", "cost": "What it costs"}.'
            raise Mistake("wrong-type", "This needs the card's parts, each with its label.", hint)
        book, texts = self._book, {str(part): self._words(label) for part, label in labels.items()}
        deck, found = find_card(book.game, card)
        wide = None if width is None else length(width, book.text_width)
        face = labelled_card(book, span, deck, found, texts, wide, bool(back))
        pictures = [BookPicture(face, face.size.width)] if face else []
        return self._figures.row(span, pictures, caption, None, "", found.name)
