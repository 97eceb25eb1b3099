"""A workbook has more than one sheet that looks like cards.

Every visible sheet with a `name` column is read into the deck, with a note. A sheet that has other
card headings but no names is left out, with a warning. Start a sheet's name with `_` to pass over it,
or pick one with the deck's `sheet`.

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
