"""A value is of the right kind, but is not allowed.

It is out of range, or is not one of the choices. The hint says what to write.

Fails:

    # game.yaml
    print: {backs: long}
    # cards.yaml
    - name: Cannon

Passes:

    # game.yaml
    print: {backs: long-edge}
"""
