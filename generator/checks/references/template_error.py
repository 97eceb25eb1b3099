"""Jinja in a layout, in rules.md or in a check cannot be run.

Its syntax is wrong, or it does something that has no meaning, such as dividing by zero.

Fails:

    # game.yaml
    checks:
      - {each: cards, assert: card.score =< 6}
    # cards.yaml
    - {name: Cannon, score: 2}

Passes:

    # game.yaml
    checks:
      - {each: cards, assert: card.score <= 6}
"""
