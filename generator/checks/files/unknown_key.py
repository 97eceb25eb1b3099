"""A key is not one that this place takes.

The setting would have no effect. The hint gives the nearest right key, or the choices. Cards may
have any fields, except unknown ones that start with `pg_`.

Fails:

    # game.yaml
    titel: Broadside
    # cards.yaml
    - name: Cannon

Passes:

    # game.yaml
    title: Broadside
"""
