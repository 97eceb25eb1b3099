"""A card's `play` section holds keys that cannot go together.

`covers` and `next_to` are for characters; `sticks_to`, `tucked` and `rolled` for bonuses; `die` for a blast,
which needs all six faces. Only characters and bonuses have a score.

Fails:

    # game.yaml
    days: {hand: 2}
    # days.yaml
    [name: Mon, name: Tue, name: Wed, name: Thu, name: Fri, name: Sat, name: Sun]
    # cards.yaml
    - {name: Tabby, count: 9, score: 2}
    - {name: Fish, score: +1, play: {effect: bonus, covers: any}}

Passes:

    # cards.yaml
    - {name: Tabby, count: 9, score: 2}
    - {name: Fish, score: +1, play: {effect: bonus}}
"""
