name: Treasure Island II
number: 12
icon: treasure-map
color: "#7a3f1d"
summary: Piece the map together, then dig.
story: >-
  The old captain tore his map in four and hid the copies on six islands. Whoever fits a set together
  will learn where the real hoard lies, and everyone else will see where they are heading.
players: {min: 2, max: 6}
points: 40
numbers:
  - {id: hoard, value: 4}
markers: {your_flag: 6, his_flag: 6, red_flag: 6, green_flag: 6, purple_flag: 6, white_flag: 6}

map:
  table: {2-4: 3 x 3 ft, 5-6: 4 x 4 ft}
  origin: house
  pieces:
    - {kind: wild, count: 6, arrange: ring, spacing: S+S, numbered: true}
    - {kind: reef, count: 3, arrange: ring, spacing: touching}
    - {kind: home, count: players, outside: wild, origin: house}
  distances:
    - {from: home, to: island, gap: 2L to 6L, origin: house}

treasure:
  forbid: [uniques]
  piles:
    - name: Low coins
      set: low
      exactly: {1: 6, 2: 6, 3: 6, 4: 6}
      forbid: [5, 6, 7]
    - name: High pile
      set: high
      forbid: [1, 2, 3, 4]
      at_least: hoard * players

setup:
  - step: treasure
    replace: true
    text: >-
      Use no unique treasures. Take six each of the 1s, 2s, 3s and 4s. <house>Shuffle them, and deal 4 face
      down to each wild island.</house> Shuffle the 5s, 6s and 7s together into one high pile, face down
      beside the table. It needs {{ hoard }} coins for each player.

rules:
  - name: Scraps of map
    text: >-
      Until you have the map, you may load only 1 coin from each wild island, <house>however many of your
      ships call. Put a flag of your colour on each that you explore. With all six out and no map, take
      them back and start round again.</house>
  - name: The whole map
    text: Four coins of different values at your home complete your map, and lift that limit.
  - name: X marks the spot
    text: >-
      Then roll a die for your Treasure Island, rolling again if it is already someone's. Stack
      {{ hoard }} random high coins on it, face down.
  - name: Carrying the news
    text: >-
      Only you may load those coins, and only with a ship that has docked at home since your map was
      complete, or has spent a turn touching a friendly ship that has.
      <house>Once aboard, they can be stolen as usual.</house>

victory: >-
  The first player to land all {{ hoard }} of their high coins at home wins. If nobody does, the usual
  rules decide, <house>but nobody wins early by holding most of the gold.</house>

solo:
  origin: house
  story: One-Legged Lazarus cooked for the old captain, and read over his shoulder. He is half a map ahead.
  setup:
    - Deal 4 low coins to each wild island. Shuffle the high pile.
    - Build {{ points }} points at one home. Put a spare 1 and 2 at his.
    - >-
      Put your flag :flying-flag: on each island that you explore. Whoever has six flags out and no map
      takes them back.
  goal: Land all {{ hoard }} of your high coins before he lands his.
  turns: 22
  rival:
    name: Lazarus
    epithet: the Sea Cook
    icon: pirate-hook
    fleet: >-
      Draw ships, up to 35 points. All of them know his map as soon as it is whole.
      He lacks a value that is neither at his home nor aboard his ships.
    priorities:
      - With any coin aboard, sail home.
      - Shoot a ship of yours in range that has a high coin.
      - "With the map: sail for his Treasure Island while it has high coins, and load them from the top."
      - >-
        With no map, docked at a wild island without his flag :pirate-flag:, plant it and load the lowest
        value that he lacks, if any.
      - With no map, sail for a wild island without his flag.
    ties: The nearest; then the lowest island number.
    die:
      name: His crew
      rows:
        - {result: 1, text: Mutiny. His largest ship is idle.}
        - {result: 2-5, text: They grumble and obey.}
        - {result: 6, text: "The black spot. His largest ship shoots your nearest or, out of range, sails at her."}
  difficulties:
    - {name: Fair wind, text: He starts with no part of the map.}
    - {name: Fresh gale, text: As written.}
    - {name: Hurricane, text: He starts with a spare 3 as well.}
  ranks:
    - {name: Marooned, at_least: 0}
    - {name: Cabin Boy, at_least: 10}
    - {name: Squire, at_least: 30}
    - {name: Old Captain, at_least: 38}
