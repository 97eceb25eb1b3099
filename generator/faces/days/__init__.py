"""What a Days game adds to the printed things: wording from the rules fields, solo cards, booklet data."""

from generator.faces.days.booklet import book_context
from generator.faces.days.extras import card_extras
from generator.faces.days.solo_cards import solo_components

__all__ = ["book_context", "card_extras", "solo_components"]
