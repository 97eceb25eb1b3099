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
    - {name: Island gold, set: standard, per_player: true, place: {wild: evenly}}
    - {name: Crater hoard, set: crater, place: {volcano: 3}, origin: house}

rules:
  - {name: The volcano, text: "Once play begins, it counts as a wild island.", origin: house}
  - name: Rumbling
    text: As each <house>player's</house> turn ends, roll one die on the table below. The volcano erupts once a game at most.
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

victory: The game ends, and is won, by the usual rules.

solo:
  origin: house
  story: Cinder Meg lets other people run the risks. She waits just beyond the ash and robs whoever comes out.
  setup:
    - Deal two standard sets, 3 coins to each wild island. Put the crater hoard on the volcano.
    - Build a fleet of {{ points }} points at either home.
    - Roll for the volcano after your turn, and after hers.
  goal: Land {{ gold }} gold, with at least 1 coin of the crater hoard.
  gold: 19
  turns: 14
  rival:
    name: Cinder Meg
    epithet: the Wrecker
    icon: burning-skull
    fleet: >-
      Draw ships, up to 40 points. Until the eruption they steer round the water within 2L of the volcano,
      and leave it by the shortest way.
    priorities:
      - Shoot a laden or damaged ship of yours in range.
      - With a full hold, or with gold and one mast, sail home.
      - Docked by coins, explore and load the highest.
      - >-
        After the eruption, sail for the volcano if it has coins. Otherwise sail for another island that
        has.
    ties: The target with fewest masts; then the nearest.
    die:
      name: Her nerve
      rows:
        - {result: 1-2, text: She lurks. Her largest ship sails at your ship nearest the volcano instead.}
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
