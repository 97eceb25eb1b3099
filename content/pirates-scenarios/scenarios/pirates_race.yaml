name: The Pirates' Race
number: 10
icon: sailboat
color: teal
summary: Once round the islands, and no rule against cannon.
story: >-
  It began as a boast in a tavern. Now twelve islands mark a course, there is a purse on every one,
  and nobody remembers agreeing to leave the guns ashore.
players: {min: 2, max: 6, best: [3, 4, 5, 6], origin: house}
points: 40

bring:
  - A mug for the coins.

map:
  icon: laurels-trophy
  table: 4 x 4 ft
  origin: house
  seed: 2
  pieces:
    - {kind: wild, count: 12, arrange: oval, spacing: about S+S, course: clockwise}
    - {kind: home, count: players, outside: wild}
  distances:
    - {from: home, to: wild, gap: 2L or more}
    - {from: home, to: home, gap: 3L or more}

treasure:
  set: race
  at_least: 36
  forbid: [7, uniques]
  place: {wild: 1}

setup:
  - {step: map, text: The wild islands mark the course.}
  - step: treasure
    replace: true
    text: >-
      Shake four cards' worth (36 coins) or more in the mug, with no 7s or unique treasures. Put 1 face
      down on each wild island. <house>Set 6 more aside, unseen, as prizes.</house>

rules:
  - name: The course
    text: >-
      Each ship sails one lap clockwise, outside the oval, from the island nearest her home back to that
      island, and finishes by docking at home. She may not turn back or cut between islands.
    origin: house
  - name: Purses
    text: >-
      A ship that docks at a wild island may load its coin at once, without exploring, but only once for
      each island. Replace the coin from the mug. Once the mug is empty, the island stays bare.
    origin: house
  - name: Pit stops
    text: A ship may call at home to unload or repair, then rejoin the course where she left it.
    origin: house
  - name: A fair start
    text: Nobody may shoot, ram or board in the first two rounds. Forts are barred.
    origin: house
  - name: Prizes
    text: >-
      The first ship to finish takes 3 of the prize coins, the second 2 and the third 1. A finished
      ship stays at home.
    origin: house

ending: >-
  The race is over when every surviving ship has come home for the last time. <house>Do not wait for a
  derelict that nobody is towing.</house>
victory: "The usual rules name the winner: <house>count the gold at home, prizes included.</house>"

solo:
  origin: house
  story: Quicksilver Kate has won this race three years running. She has already had the cup engraved.
  setup:
    - From the race mug, put 1 coin face down on each wild island, and set 6 aside as prizes.
    - Build a fleet of {{ points }} points at either home.
  goal: Finish a ship before she does, and land {{ gold }} gold, prizes included.
  gold: 18
  turns: 32
  rival:
    name: Quicksilver Kate
    epithet: the Champion
    icon: wingfoot
    fleet: >-
      Draw three ships. The fastest is her racer, and the others are spoilers. All keep to the course, and
      go home only to finish.
    priorities:
      - "The racer: sail on at full speed."
      - From turn 3, with a ship of yours in range, shoot.
      - With room aboard, dock at the next island if it has a coin and is within this move.
      - Sail on at full speed.
    ties: Your ship that has passed most islands; then the nearest.
    die:
      name: The wind
      rows:
        - {result: 1, text: In irons. Her racer moves only S.}
        - {result: 2-4, text: A steady breeze.}
        - {result: 5-6, text: "Her racer moves an extra S, if a ship of yours has passed more islands."}
  difficulties:
    - {name: Fair wind, text: She has one spoiler and sits out the first turn.}
    - {name: Fresh gale, text: As written.}
    - {name: Hurricane, text: Her racer ignores the first hit of each turn.}
  ranks:
    - {name: Also-ran, at_least: 0}
    - {name: Contender, at_least: 12}
    - {name: Cup Winner, at_least: 18}
    - {name: Legend, at_least: 28}
