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

bring:
  - Two coin sets from each player, each of 6 coins worth 12 gold.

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
    - name: For the wild islands
      set: standard
      per_player: true
      place: {wild: evenly}
    - name: For the Goose
      set: goose
      per_player: true
      forbid: [uniques]
      place: {goose: 5}

setup:
  - Take turns to place the reefs and fog banks, which may touch. Then each player places 2 islands.
  - {text: "Of each player's 2 islands, one is a home and one is wild.", origin: house}

rules:
  - name: Not wild
    text: Goose Island is not a wild island.
  - name: Laying
    text: >-
      Keep the rest of the Goose's coins face down as her clutch. After each full round, roll on the
      Laying table.
    origin: house
  - name: Robbing the nest
    text: >-
      A ship docked at Goose Island may explore to take 1 coin, unseen, each turn. Nobody may build
      there, leave crew there or carry off the Goose.
    origin: house

tables:
  - name: Laying
    roll: d6
    origin: house
    rows:
      - {result: 1, name: She hisses, text: No egg. Each ship docked there loses her next order.}
      - {result: 2-5, name: An egg, text: Add 1 coin from the clutch.}
      - {result: 6, name: A double yolk, text: Add 2 coins.}

ending: {text: "Play until every coin, the clutch included, is landed or lost, or only one fleet can sail.", origin: house}
victory: {text: The most gold at home wins., origin: house}

solo:
  origin: house
  story: Reynard Fox has poached on every shore of the Main. He knows the way through the fog by smell.
  setup:
    - Take {{ points }} points and one home; he has the other.
    - Put a standard set on each wild island, and 5 of 12 golden eggs on Goose Island.
  goal: Land {{ gold }} gold, with at least 4 coins from the Goose.
  gold: 22
  turns: 16
  rival:
    name: Reynard Fox
    epithet: the Poacher
    icon: fox-head
    fleet: Draw ships at random, up to 30 points. They treat fog as open sea, and steer round reefs.
    priorities:
      - With 2 eggs or a full hold, sail home.
      - With a ship of yours in range that carries an egg, shoot.
      - Docked by coins, explore and load.
      - Sail for the Goose if she has a coin out, or else for a wild island that has.
    ties: The target with most eggs; then the nearest; then nearest the top of the chart, then its left.
    die:
      name: In the fog
      rows:
        - {result: 1, text: Lost. His ship nearest the Goose is idle.}
        - {result: 2-5, text: He holds his course.}
        - {result: 6, text: Light fingers. Each of his ships takes 2 eggs when she robs the nest.}
  difficulties:
    - {name: Fair wind, text: He is lost on a 1 or 2.}
    - {name: Fresh gale, text: As written.}
    - {name: Hurricane, text: "He has 45 points, and the Goose never hisses at him."}
  ranks:
    - {name: Goose Egg, at_least: 0}
    - {name: Gosling, at_least: 14}
    - {name: Gander, at_least: 22}
    - {name: Golden Goose, at_least: 32}
