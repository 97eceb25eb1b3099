"""Something that is required is left out.

Every card and scenario needs a `name`, and a table needs a column headed `name`, `title` or `card`.

Fails:

    # cards.yaml
    - text: Fire at will.

Passes:

    # cards.yaml
    - name: Cannon
      text: Fire at will.
"""
