"""A column may be the number of copies, or may be a figure to print.

Small whole numbers under a heading such as `Amount` or `Gold count` are printed as a figure, and the
warning gives the number of cards either way. Settle it with `count: Amount` in the deck's `columns`,
or with `count: ''` if it is a figure.

Fails:

    # cards.csv
    name,Amount
    Oak,4
    Elm,3

Passes:

    # game.yaml
    decks:
      cards:
        columns: {count: Amount}
"""
