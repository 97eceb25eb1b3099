"""The game was written for a later Pressgang.

Its files may mean things that this version would misread, so nothing else is checked. Upgrade Pressgang.

Fails:

    # game.yaml
    format: 2
    # cards.yaml
    - name: Cannon

Passes:

    # game.yaml
    format: 1
"""
