name: The Golden Goose
number: 4
icon: goose
color: teal
summary: Brave fog and reefs for a bird that lays gold.
story: >-
  Behind a wall of fog and a pair of wicked reefs lives a goose whose eggs ring when you drop them.
  She cannot be hurried, and she bites.
players: {min: 2, max: 4, origin: house}
points: 40

map:
  pieces:
    - {kind: goose, arrange: centre}
    - {kind: reef, count: 2, around: goose}
    - {kind: fog, count: 6, around: goose}
    - {kind: home, count: players}
    - {kind: wild, count: players}
  distances:
    - {from: reef, to: goose, gap: touching}
    - {from: fog, to: goose, gap: within L}
    - {from: home, to: fog, gap: L or more}
    - {from: wild, to: fog, gap: L or more}
    - {from: island, to: island, gap: 2L to 6L, origin: house}

treasure:
  piles:
    - name: Island gold
      set: standard
      per_player: true
      place: {wild: evenly}
    - name: Golden eggs
      set: goose
      per_player: true
      forbid: [uniques]
      place: {goose: 5}

setup:
  - step: map
    replace: true
    text: >-
      Put Goose Island, which is not a wild island, at the centre. Take turns to place 2 reefs touching
      it and 6 fog banks within L of it, about evenly spread. They may touch.
  - name: Islands
    text: >-
      Each player places 2 islands, none within L of the fog. <house>One is a home and the other is
      wild. Keep all islands 2L to 6L from their nearest neighbours.</house>
  - step: treasure
    replace: true
    text: >-
      Each player brings two sets of 6 coins worth 12 gold. Deal the island gold evenly to the wild
      islands. The golden eggs include no uniques: put 5 on Goose Island, <house>in a shuffled stack,
      face down. The rest are her clutch.</house>

rules:
  - name: Laying
    text: >-
      After each full round, while the clutch lasts, roll on the Laying table. New eggs go on top of the
      stack, and count as coins.
    origin: house
  - name: Robbing the nest
    text: >-
      A ship docked at Goose Island may explore to take the top egg each turn. Nobody may build
      there, leave crew there or carry off the Goose.
    origin: house

tables:
  - name: Laying
    roll: d6
    origin: house
    rows:
      - {result: 1, name: She hisses, text: No egg. Each ship docked there loses her next order.}
      - {result: 2-5, name: An egg, text: Add 1 from the clutch.}
      - {result: 6, name: A double yolk, text: Add 2.}

victory:
  text: The most gold at home wins, once every coin and egg is landed or lost, or only one fleet can sail.
  origin: house

solo:
  origin: house
  story: Reynard Fox has poached on every shore of the Main. He knows the way through the fog by smell.
  setup:
    - >-
      Put a standard set on each wild island. Shuffle two sets of golden eggs: 5 go on Goose Island, and 7
      are the clutch.
    - Build a fleet of {{ points }} points at either home.
  goal: Land {{ gold }} gold, with at least 4 golden eggs among it.
  gold: 22
  turns: 16
  rival:
    name: Reynard Fox
    epithet: the Poacher
    icon: fox-head
    fleet: Draw ships, up to 30 points. They treat fog as open sea, and steer round reefs.
    priorities:
      - With 2 eggs or a full hold, sail home.
      - Shoot a ship of yours in range that has an egg.
      - Docked by coins, explore. Load the top egg, or a wild island's highest coins.
      - Sail for Goose Island if it has an egg, or else for a wild island with coins.
    ties: The target with most eggs; then the nearest.
    die:
      name: In the fog
      rows:
        - {result: 1, text: Lost. His ship nearest the Goose is idle.}
        - {result: 2-5, text: He holds his course.}
        - {result: 6, text: "Light fingers. A ship of his that robs the nest takes 2 eggs, if she has room."}
  difficulties:
    - {name: Fair wind, text: He is lost on a 1 or 2.}
    - {name: Fresh gale, text: As written.}
    - {name: Hurricane, text: "He has 45 points, and the Goose never hisses at him."}
  ranks:
    - {name: Goose Egg, at_least: 0}
    - {name: Gosling, at_least: 14}
    - {name: Gander, at_least: 22}
    - {name: Golden Goose, at_least: 32}
