"""Text does not fit its box, even at its smallest size.

Text shrinks until it fits, down to the layout's `min_size` (6 pt unless it says otherwise). It is never
cut or made smaller than that. The message says by how much it runs over.

Fails:

    # cards.yaml
    - name: Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch_Harbourmaster

Passes:

    # cards.yaml
    - name: Harbourmaster
"""
