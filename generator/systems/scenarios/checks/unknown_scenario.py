"""`combines_with` names no other scenario or variant.

A scenario's id is its file's stem, and a variant's is its name in lower case with underscores, unless they
give an `id`.

Fails:

    # scenarios/storm.yaml
    name: The Storm
    # scenarios/raid.yaml
    name: The Raid
    combines_with: [strom]

Passes:

    # scenarios/raid.yaml
    name: The Raid
    combines_with: [storm]
"""
