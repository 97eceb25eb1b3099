"""A gap, a depth or a table's size cannot be read.

A distance is a sum of the game's `measures` and of lengths with a unit: `2L`, `S+S`, `L + 10mm`. A gap is
`2L or more`, `within L`, `2L to 6L`, `about S+S`, `touching`, or a bare distance. A table is `3 x 3 ft`,
`120 x 90 cm`, or one length for a square.

Fails:

    # game.yaml
    measures: {L: 84mm}
    table: {pieces: {fort: {icon: castle}}}
    # scenarios/siege.yaml
    name: The Siege
    map:
      pieces: [{kind: fort, count: 2}]
      distances: [{from: fort, to: fort, gap: 2M or more}]

Passes:

    # game.yaml
    measures: {M: 70mm}
    table: {pieces: {fort: {icon: castle}}}
"""
