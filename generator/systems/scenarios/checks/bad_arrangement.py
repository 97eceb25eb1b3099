"""A group of pieces is arranged in a way that cannot be drawn.

A `ring` or an `oval` needs a `spacing`, and nothing else takes one. Only one piece can lie at the `centre`.
Only a ring or an oval has an `outside`.

Fails:

    # game.yaml
    table: {pieces: {stone: {size: 30mm}}}
    # scenarios/henge.yaml
    name: The Henge
    map:
      pieces: [{kind: stone, count: 8, arrange: ring}]

Passes:

    # scenarios/henge.yaml
    name: The Henge
    map:
      pieces: [{kind: stone, count: 8, arrange: ring, spacing: 10cm}]
"""
