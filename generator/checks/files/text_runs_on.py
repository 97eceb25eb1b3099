"""YAML takes an entry of a list for more of the text above it.

Unquoted text runs on over every line that is indented further, so two entries would print as one.
Line the entry up with its neighbours.

Fails:

    # game.yaml
    credits:
      - Rules by Anne
        - Art by Mary
    # cards.yaml
    - name: Cannon

Passes:

    # game.yaml
    credits:
      - Rules by Anne
      - Art by Mary
"""
