name: The Other World
number: 9
icon: vortex
color: "#33306b"
summary: All the gold lies on the far side of a whirlpool.
story: >-
  The home seas have been picked clean. But things thrown into the whirlpools come back with strange
  flowers on them, and once, with a gold coin.
players: {min: 2, max: 4, origin: house}
points: 40

map:
  table: 30 x 30 in
  origin: house
  seed: 3
  areas:
    - name: Home waters
      pieces:
        - {kind: home, count: players}
        - {kind: whirlpool, count: players, origin: house}
      distances:
        - {from: home, to: home, gap: 3L or more, origin: house}
        - {from: whirlpool, to: home, gap: 2L to 4L, origin: house}
        - {from: whirlpool, to: whirlpool, gap: 2L or more, origin: house}
    - name: The Other World
      pieces:
        - {kind: wild, count: 2 * players}
        - {kind: whirlpool, count: players, origin: house}
      distances:
        - {from: wild, to: wild, gap: 2L to 6L, origin: house}
        - {from: whirlpool, to: wild, gap: S or more, origin: house}
        - {from: whirlpool, to: whirlpool, gap: 2L or more, origin: house}

treasure:
  set: standard
  per_player: true
  place: {wild: evenly}

setup:
  - name: Both areas
    after: map
    text: You may use 2 to 4 whirlpools in each instead, if the numbers match. Add other terrain as you please.

rules:
  - name: There and back
    text: >-
      Every home is in one area and every wild island in the other, so gold takes two whirlpool passages.
      A captain lying in ambush cannot know which whirlpool you will use.
  - name: A passage
    text: Use the base game's whirlpools, but come out of any one that you choose in the other area.
    origin: house

victory: The game ends, and is won, by the usual rules.

combines_with: [lost_world]

solo:
  origin: house
  story: The Ferryman was here before the whirlpools. He wants no gold of his own, only that you should have none.
  setup:
    - >-
      In each area, the whirlpool higher on the chart is the first; if they are level, the one on the
      left.
    - Deal two standard sets, 3 coins to each wild island.
    - Build a fleet of {{ points }} points at either home.
  goal: Bring {{ gold }} gold back to your home.
  gold: 15
  turns: 18
  rival:
    name: The Ferryman
    epithet: Keeper of the Gates
    icon: grim-reaper
    fleet: >-
      The first two ships drawn that have 3 masts or more. The larger guards home waters, and the other
      the Other World. Each starts S from the first whirlpool, towards and facing the centre. They never
      change areas, load gold or go home.
    priorities:
      - With a laden ship of yours in range, shoot.
      - With a laden ship of yours within 2L, sail at her.
      - With any ship of yours in range, shoot.
      - Sail to within S of the whirlpool that he watches, and wait there.
    ties: The target with most coins; then the nearest.
    die:
      name: His watch
      rows:
        - {result: 1-3, text: He watches the first whirlpools.}
        - {result: 4-5, text: He watches the second.}
        - {result: 6, text: "He watches the second, and each of his ships regains a mast."}
  difficulties:
    - {name: Fair wind, text: He has no ship in home waters.}
    - {name: Fresh gale, text: As written.}
    - {name: Hurricane, text: A third starts likewise by the second whirlpool of home waters.}
  ranks:
    - {name: Flotsam, at_least: 0}
    - {name: Wanderer, at_least: 9}
    - {name: Wayfinder, at_least: 15}
    - {name: Worldwalker, at_least: 21}
