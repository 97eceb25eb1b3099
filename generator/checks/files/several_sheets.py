"""A workbook has more than one sheet that looks like cards.

The sheets of cards are read as one deck, with a note. A sheet of terms beside their meanings may be cards
or a legend, so it is passed over with a warning. Start a sheet's name with `_` to pass over it, or pick
sheets with `--sheet` or the deck's `sheet`.

Fails:

    # cards.xlsx (a workbook)
    [Crew]
    name,count
    Bosun,2
    [Old crew]
    name,count
    Bosun,3

Passes:

    # game.yaml
    decks: {cards: {sheet: Crew}}
"""
