"""A scenario's treasure names a coin set that coins.yaml does not have.

Fails:

    # coins.yaml
    - {id: standard, coins: {1: 2, 2: 2, 3: 2}}
    # scenarios/raid.yaml
    name: The Raid
    treasure: {set: standrad}

Passes:

    # scenarios/raid.yaml
    name: The Raid
    treasure: {set: standard}
"""
