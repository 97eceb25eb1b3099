"""A map names a kind of piece, a group, a zone or a base map that does not exist.

Kinds are under `table.pieces` in game.yaml, and base maps under `table.maps`. A group goes by its `id`, or by
its kind if it has none.

Fails:

    # game.yaml
    table: {pieces: {fort: {icon: castle}}}
    # scenarios/siege.yaml
    name: The Siege
    map:
      pieces: [{kind: frot, count: 2}]

Passes:

    # scenarios/siege.yaml
    name: The Siege
    map:
      pieces: [{kind: fort, count: 2}]
"""
