"""Something that is required is left out.

Every scenario needs a `name`. So does every card in YAML or JSON, if any card of its deck has one. A
heading that `--column` or a deck's `columns` names must be in the file.

Fails:

    # cards.yaml
    - name: Pistol
    - text: Fire at will.

Passes:

    # cards.yaml
    - name: Pistol
    - name: Cannon
      text: Fire at will.
"""
