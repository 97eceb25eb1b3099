name: Paradise Island
number: 6
icon: castle
color: green
summary: Streets of gold, on an island that may not be there.
story: >-
  Every tavern has a sailor whose cousin has seen it: white towers, warm rain, and streets paved with
  gold. It is on no two charts in the same place, and those who land are slow to leave.
players: {min: 2, max: 4, origin: house}
points: 40

map:
  based_on: usual
  seed: 6
  pieces:
    - {kind: paradise, arrange: centre}

treasure:
  piles:
    - {name: Island gold, set: standard, per_player: true, place: {wild: evenly}}
    - {name: Golden paving, set: paradise, place: {paradise: 6}, origin: house}

markers: {mirage: 3}

setup:
  - {step: map, text: Paradise is one more wild island.}
  - step: treasure
    replace: true
    text: >-
      For each player, take 6 coins that total 12 gold. Put 3 on each wild island <house>but Paradise,
      which gets the 6 coins of golden paving, shuffled and face down.</house>

rules:
  - name: Landfall
    text: >-
      Whenever a ship explores Paradise Island, roll on the Landfall table instead of loading as usual.
      Add 1 if she has an Explorer.
    origin: house
  - name: The vanishing
    text: >-
      Put a :heat-haze: marker by the island for each mirage. At the third, take the island off the table with
      whatever is still on it. Ships docked there are left in open sea.
    origin: house
  - name: No quarrels
    text: A ship docked at Paradise cannot shoot or be shot at, and nobody may build a fort there.
    origin: house

tables:
  - name: Landfall
    roll: d6
    modifiers: [{add: +1, when: Explorer}]
    origin: house
    rows:
      - {result: 1-2, name: A mirage, text: Load nothing.}
      - {result: 3, name: Too lovely to leave, text: "Load 1 coin, unseen. The cheapest crew deserts."}
      - {result: 4-5, name: A paving stone, text: "Load 1 coin, unseen."}
      - {result: 6-7, name: The high street, text: Look at the coins and load any 2.}

victory: The game ends, and is won, by the usual rules.

solo:
  origin: house
  story: Brother Anselm has preached Paradise for thirty years. Now he has a fleet, and means to get there first.
  setup:
    - >-
      Deal two standard sets, 3 coins to each wild island but Paradise. Shuffle the golden paving face
      down on Paradise.
    - Build a fleet of {{ points }} points at either home.
  goal: Land {{ gold }} gold at home.
  gold: 24
  turns: 14
  markers: {mirage: 2}       # five in all, for a fair wind
  rival:
    name: Brother Anselm
    epithet: the Pilgrim
    icon: monk-face
    fleet: Draw ships, up to 35 points. His mirages count towards the vanishing, like yours.
    priorities:
      - With a full hold or 2 coins of the golden paving, sail home.
      - Docked by coins, explore. Load the highest, or the top coin when it must be unseen.
      - Shoot a ship in range that shot on your last turn.
      - Sail for Paradise while it has coins, or else for another island that has.
    ties: The nearest; then the target with most coins.
    die:
      name: His faith
      rows:
        - {result: 1, text: Doubt. He treats Paradise as empty this turn.}
        - {result: 2-4, text: He presses on.}
        - {result: 5-6, text: A vision. He adds 1 to his Landfall rolls.}
  difficulties:
    - {name: Fair wind, text: Paradise vanishes after the fifth mirage.}
    - {name: Fresh gale, text: As written.}
    - {name: Hurricane, text: He has 45 points and a vision on 2 to 6.}
  ranks:
    - {name: Doubter, at_least: 0}
    - {name: Dreamer, at_least: 14}
    - {name: Discoverer, at_least: 24}
    - {name: Lord Mayor, at_least: 34}
