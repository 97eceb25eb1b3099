"""What a Days game adds to the printed things: wording from the rules fields, solo cards, booklet data."""

from generator.faces.days.extras import card_extras

__all__ = ["card_extras"]
