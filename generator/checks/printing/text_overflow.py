"""Text does not fit its box, even at its smallest size.

Text shrinks until it fits, down to the layout's `min_size` (6 pt unless it says otherwise). It is never
cut or made smaller than that. The message says by how much it runs over. The default layout first
rearranges the card, so there it means that the card is too small for its words: choose a larger `size`.

Fails:

    # cards.yaml
    - name: Harbourmaster
    # layouts/default.yaml
    elements:
      - {text: "{{ card.name }}", width: 10, height: 8}

Passes:

    # layouts/default.yaml
    elements:
      - {text: "{{ card.name }}", width: 40, height: 8}
"""
