"""An image file is not there.

Name it from the game's folder or from its `art/` folder.

Fails:

    # cards.yaml
    - {name: Cannon, art: canon.png}
    # art/cannon.png (900 x 750 pixels)

Passes:

    # cards.yaml
    - {name: Cannon, art: cannon.png}
"""
