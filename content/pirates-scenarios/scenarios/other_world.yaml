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
  - >-
    Keep the two play areas apart. Each has the same number of whirlpools, anywhere from 2 to 4.
    Add other terrain to either as you please.

rules:
  - name: There and back
    text: >-
      Every home is in one area and every wild island in the other, so gold takes two whirlpool passages.
      A captain lying in ambush cannot know which whirlpool you will use.

ending: Play to the usual end.
victory: The usual rules name the winner.

combines_with: [lost_world]

solo:
  origin: house
  story: The Ferryman was here before the whirlpools. He wants no gold of his own, only that you should have none.
  setup:
    - Take {{ points }} points and either home. In each area, the whirlpool nearer the top is the first.
    - Deal two standard sets, 3 coins to each wild island.
  goal: Bring {{ gold }} gold back to your home.
  gold: 15
  turns: 18
  rival:
    name: The Ferryman
    epithet: Keeper of the Gates
    icon: grim-reaper
    fleet: >-
      Two random ships of 3 masts or more, one beside the first whirlpool of each area. They never change
      areas or load gold.
    priorities:
      - With a laden ship of yours in range, shoot.
      - With a laden ship of yours within 2L, sail at her.
      - With any ship of yours in range, shoot.
      - Sail to lie beside the whirlpool that he watches.
    ties: The target with most coins; then the nearest; then nearest the top of the chart, then its left.
    die:
      name: His watch
      rows:
        - {result: 1-3, text: He watches the first whirlpools.}
        - {result: 4-5, text: He watches the second.}
        - {result: 6, text: "He watches the second, and each of his ships regains a mast."}
  difficulties:
    - {name: Fair wind, text: He has no ship in home waters.}
    - {name: Fresh gale, text: As written.}
    - {name: Hurricane, text: A third ship starts beside the second whirlpool of home waters.}
  ranks:
    - {name: Flotsam, at_least: 0}
    - {name: Wanderer, at_least: 9}
    - {name: Wayfinder, at_least: 15}
    - {name: Worldwalker, at_least: 21}
