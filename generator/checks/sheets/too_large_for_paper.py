"""A card, token or box does not fit the paper.

Printers cannot reach the outer 6.35 mm of a sheet, and `--backs fold` leaves half of the rest. Pressgang
tries each piece both ways round, splits a large box in two and a long ruler into parts, and never
scales anything. Make the piece smaller, or choose a larger `--paper`.

Fails:

    # game.yaml
    decks:
      cards: {size: 210 x 297 mm}
    # cards.yaml
    - name: Player Mat

Passes:

    # game.yaml
    decks:
      cards: {size: 190 x 270 mm}
"""
