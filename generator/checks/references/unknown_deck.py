"""A setting names a deck that the game does not have.

A deck's id is `cards`, `days`, `tokens` or a key under `decks` in game.yaml.

Fails:

    # game.yaml
    checks:
      - {each: card, assert: card.score > 0}
    # cards.yaml
    - {name: Cannon, score: 2}

Passes:

    # game.yaml
    checks:
      - {each: cards, assert: card.score > 0}
"""
