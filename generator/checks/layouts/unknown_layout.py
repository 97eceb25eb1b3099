"""A card, deck, theme or layout names a layout that is not there.

A layout is a YAML file in the game's `layouts/` folder, named without its extension, or a bundled one
such as `default`, `plain` or `pirate`.

Fails:

    # cards.yaml
    - {name: Cannon, layout: plian}

Passes:

    # cards.yaml
    - {name: Cannon, layout: plain}
"""
