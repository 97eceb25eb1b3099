name: The Live Volcano
number: 5
icon: volcano
color: blood
summary: The richest island is about to explode.
story: >-
  The mountain has been smoking since Tuesday and the parrots have left. It is a foolish place to bury
  treasure, which is why so much is buried there.
players: {min: 2, max: 4, origin: house}
points: 40

map:
  based_on: usual
  seed: 5
  pieces:
    - {kind: volcano, arrange: centre, origin: house}
  reaches:
    - {name: "Eruption, 2L", around: volcano, within: 2L, color: "#f0603c"}

treasure:
  forbid: [Volcano]
  piles:
    - {name: For the wild islands, set: standard, per_player: true, place: {wild: evenly}}
    - {name: For the volcano, set: crater, place: {volcano: 3}, origin: house}

rules:
  - name: The volcano
    text: One island is a volcano.
  - name: Which island
    text: It is the one at the centre. In every other way it is a wild island.
    origin: house
  - name: Rumbling
    text: As each turn ends, roll one die on the table below. The volcano erupts once a game at most.
  - name: Eruption
    text: >-
      Every ship within 2L of the volcano loses 1 mast, except a ghost ship that is ghostly that turn.
      Crew ashore on it die, and a fort on it is destroyed. The gold survives.

tables:
  - name: The mountain
    roll: d6
    rows:
      - {result: 1, name: Eruption, text: Do not roll again this game.}
      - {result: 2-6, name: Smoke, text: Nothing yet.}

ending: Play to the usual end.
victory: The usual rules name the winner.

solo:
  origin: house
  story: Cinder Meg lets other people run the risks. She waits just beyond the ash and robs whoever comes out.
  setup:
    - Take {{ points }} points and one home; she has the other.
    - Deal two standard sets, 3 coins to each wild island. Put the crater hoard on the volcano.
  goal: Land {{ gold }} gold, with at least 1 coin from the volcano.
  gold: 19
  turns: 14
  rival:
    name: Cinder Meg
    epithet: the Wrecker
    icon: burning-skull
    fleet: Draw ships at random, up to 40 points. Until the eruption, none ends a move within 2L of the volcano.
    priorities:
      - With a laden or damaged ship of yours in range, shoot.
      - With a full hold, or with gold and one mast, sail home.
      - Docked by coins, explore and load the highest.
      - "Sail for coins: the volcano's after the eruption, or else a wild island's."
    ties: The target with fewest masts; then the nearest; then nearest the top of the chart, then its left.
    die:
      name: Her nerve
      rows:
        - {result: 1-2, text: She lurks. Her largest ship sails at your ship nearest the volcano.}
        - {result: 3-5, text: She bides her time.}
        - {result: 6, text: She dares. This turn she acts as if it had erupted.}
  difficulties:
    - {name: Fair wind, text: Her ships come to 30 points at most.}
    - {name: Fresh gale, text: As written.}
    - {name: Hurricane, text: The eruption costs your ships 2 masts each.}
  ranks:
    - {name: Ash, at_least: 0}
    - {name: Ember, at_least: 12}
    - {name: Firewalker, at_least: 19}
    - {name: Salamander, at_least: 26}
