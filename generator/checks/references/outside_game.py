"""A path or a link leads out of the game's folder.

A game can read only its own files and Pressgang's bundled ones, which makes other people's games
safe to build. Copy the file in.

Fails:

    # game.yaml
    decks: {cards: {source: ../cards.csv}}
    # cards.csv
    name
    Bosun

Passes:

    # game.yaml
    decks: {cards: {source: cards.csv}}
"""
