r"""An icon is neither bundled nor in the game's `art/icons/` folder.

The bundled icons are those of game-icons.net, under the names that they have there. If a word between
colons is not meant as an icon, type `\:` for its first colon.

Fails:

    # cards.yaml
    - {name: Cannon, text: "Pay :two-coin: to fire."}

Passes:

    # cards.yaml
    - {name: Cannon, text: "Pay :two-coins: to fire."}
"""
