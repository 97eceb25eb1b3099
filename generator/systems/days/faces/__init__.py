"""What a Days game adds to the printed things: wording from the rules fields, solo cards, booklet data."""

from generator.systems.days.faces.booklet import book_context
from generator.systems.days.faces.extras import card_extras
from generator.systems.days.faces.solo_cards import solo_components

__all__ = ["book_context", "card_extras", "solo_components"]
