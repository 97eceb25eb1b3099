"""Layouts extend or use each other in a circle.

One of them must stand on its own. A game's layout may extend the bundled one of the same name.

Fails:

    # cards.yaml
    - {name: Cannon}
    # layouts/hen.yaml
    extends: egg
    # layouts/egg.yaml
    extends: hen

Passes:

    # layouts/egg.yaml
    extends: default
"""
