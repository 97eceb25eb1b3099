"""Something names a card that the game does not have.

A card's id is its name in lower case with underscores, unless it has an `id`. Renaming a card
therefore changes its id; give it an `id` to keep references to it steady.

Fails:

    # cards.yaml
    - name: Sea Chest
    # rules.md
    {{ card("chest") }}

Passes:

    # rules.md
    {{ card("sea_chest") }}
"""
