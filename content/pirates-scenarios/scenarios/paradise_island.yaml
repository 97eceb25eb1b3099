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
    - {name: For the wild islands, set: standard, per_player: true, place: {wild: evenly}}
    - {name: For Paradise, set: paradise, place: {paradise: 6}, origin: house}

rules:
  - name: One more island
    text: Paradise Island is a wild island, added to the usual setup.
  - name: Landfall
    text: Whenever a ship explores Paradise Island, roll on the Landfall table instead of loading as usual.
    origin: house
  - name: The vanishing
    text: >-
      After the third mirage of the game, take the island off the table with whatever is still on it.
      Ships docked there are left in open sea.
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

ending: Play to the usual end.
victory: The usual rules name the winner.

solo:
  origin: house
  story: Brother Anselm has preached Paradise for thirty years. Now he has a fleet, and means to get there first.
  setup:
    - Take {{ points }} points and one home; he has the other.
    - Deal two standard sets, 3 coins to each wild island. Put the golden paving on Paradise.
  goal: Land {{ gold }} gold before the season ends.
  gold: 24
  turns: 14
  rival:
    name: Brother Anselm
    epithet: the Pilgrim
    icon: monk-face
    fleet: Draw ships at random, up to 35 points. His mirages count towards the vanishing, like yours.
    priorities:
      - With a full hold or 2 coins from Paradise, sail home.
      - Docked by coins, explore and load the best he may.
      - With a ship in range that has hit one of his, shoot.
      - Sail for Paradise while it has coins, or else for a wild island that has.
    ties: Nearest first; then the target with most coins; then nearest the top of the chart, then its left.
    die:
      name: His faith
      rows:
        - {result: 1, text: Doubt. He treats Paradise as empty this turn.}
        - {result: 2-4, text: He presses on.}
        - {result: 5-6, text: A vision. He adds 1 to his Landfall rolls.}
  difficulties:
    - {name: Fair wind, text: Paradise vanishes after the fifth mirage.}
    - {name: Fresh gale, text: As written.}
    - {name: Hurricane, text: He has 45 points and always adds 1.}
  ranks:
    - {name: Doubter, at_least: 0}
    - {name: Dreamer, at_least: 14}
    - {name: Discoverer, at_least: 24}
    - {name: Lord Mayor, at_least: 34}
