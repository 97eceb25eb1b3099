"""A deck's file or sheet does not exist.

A deck listed in game.yaml is read from the file named as its id, or from its `source`. Letter case
counts in `source`, so that the game builds on every system.

Fails:

    # game.yaml
    decks: {crew: {source: crews.csv}}
    # crew.csv
    name
    Bosun

Passes:

    # game.yaml
    decks: {crew: {source: crew.csv}}
"""
