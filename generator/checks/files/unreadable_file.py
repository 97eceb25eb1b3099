"""A file cannot be opened, or is not what its name says.

It may be damaged, locked, protected by a password, or hold bytes that are not text. Open it in the
program that made it and save it again.

Fails:

    # game.yaml
    decks: {cards: {source: cards.xlsx}}
    # cards.xlsx
    name,count
    Cannon,2

Passes:

    # game.yaml
    decks: {cards: {source: cards.csv}}
    # cards.csv
    name,count
    Cannon,2
    # cards.xlsx (deleted)
"""
