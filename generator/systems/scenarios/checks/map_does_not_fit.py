"""No layout of a map was found on its table, for some number of players.

The message names the constraint that failed. It says "impossible" only where that is proved, as for an oval
longer than the table's edge. Otherwise a layout may exist that the search missed, and another `seed` may
find it. The hint gives the smallest table found that works, in steps of 5 cm.

Fails:

    # game.yaml
    table: {pieces: {camp: {size: 50mm, role: home}}}
    # scenarios/truce.yaml
    name: The Truce
    map:
      table: 50 x 50 cm
      pieces: [{kind: camp, count: players}]
      distances: [{from: camp, to: camp, gap: 60cm or more}]

Passes:

    # scenarios/truce.yaml
    name: The Truce
    map:
      table: 90 x 90 cm
      pieces: [{kind: camp, count: players}]
      distances: [{from: camp, to: camp, gap: 60cm or more}]
"""
