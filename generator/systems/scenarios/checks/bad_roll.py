"""A dice table's `roll`, or a row's `result`, cannot be read.

A roll is `d6`, `2d6` or `d8+1`. A result is `1`, `2-3`, `6+`, `2 or less`, `odd`, `even`, or several of
these with commas.

Fails:

    # scenarios/storm.yaml
    name: The Storm
    tables:
      - roll: one die
        rows: [{result: 1-3, text: Lose a mast.}, {result: 4-6, text: No harm.}]

Passes:

    # scenarios/storm.yaml
    name: The Storm
    tables:
      - roll: d6
        rows: [{result: 1-3, text: Lose a mast.}, {result: 4-6, text: No harm.}]
"""
