"""Two files claim one name.

With both `cards.yaml` and `cards.csv`, edits to one of them would never be printed. Remove one, or
choose with the deck's `source`.

Fails:

    # cards.yaml
    - name: Cannon
    # cards.csv
    name
    Pistol

Passes:

    # cards.csv (deleted)
"""
