name: The Midas Touch
number: 3
icon: crown-coin
color: plum
summary: One cursed coin turns crew and rigging to gold.
story: >-
  Somewhere here lies a doubloon struck from King Midas's own dinner plate. Whatever stays near it
  turns to gold, bosuns included.
players: {min: 2, max: 4, origin: house}
points: 40

map: {based_on: usual, seed: 3}

treasure:
  set: standard
  per_player: true
  plus: [midas]
  exactly: {6: 1}
  place: {wild: evenly}

setup:
  - step: treasure
    replace: true
    text: >-
      For each player, take 6 coins that total 12 gold. The only 6 in play is the Midas Doubloon.
      <house>Shuffle it in as an extra coin.</house> Deal 3 face down to each wild island, <house>and the
      last to one picked by lot.</house>

rules:
  - name: It shows itself
    text: Whoever finds the Doubloon turns it face up, but need not load it.
    origin: house
  - name: The curse
    text: End your turn with it aboard a ship, and she rolls for the Golden touch.
    origin: house
  - name: Statues
    text: >-
      A golden crew is turned face down, loses its abilities and still takes its cargo space. It is now
      a treasure worth 2 gold, and can be unloaded or stolen like a coin.
    origin: house
  - name: Golden masts
    text: >-
      Lay a golden mast on the deck. It takes no space, cannot be repaired, and unloads at home for 3
      gold. A ship due a golden mast sinks if she has 1 or none standing.
    origin: house
  - name: Safe at last
    text: Unloaded at a home, the Doubloon is an ordinary 6.
    origin: house

tables:
  - name: Golden touch
    roll: d6
    origin: house
    rows:
      - {result: 1, name: The rigging gleams, text: A mast of your choice turns to gold.}
      - {result: 2-3, name: A hand strays, text: "The cheapest crew turns to gold. With no crew, a mast does."}
      - {result: 4-6, name: The lid stays shut, text: Nothing.}

victory: Play to the usual end. <house>The most gold at home wins, statues and masts included.</house>

solo:
  origin: house
  story: Baron Goldtooth has sold his estates to find the Doubloon, and counts his crew as so much bullion.
  setup:
    - >-
      Shuffle two standard sets and the Doubloon face down. Deal 3 to each wild island, and the last to
      one picked by lot.
    - Build a fleet of {{ points }} points at either home.
  goal: Land {{ gold }} gold, the Doubloon among it.
  gold: 16
  turns: 14
  rival:
    name: Baron Goldtooth
    epithet: the Obsessed
    icon: crowned-skull
    fleet: >-
      Draw ships, up to 35 points. His largest carries two crew, who have no abilities and take no space.
    priorities:
      - With the Doubloon or a full hold, sail home.
      - If a ship of yours has the Doubloon, shoot her or, out of range, sail at her.
      - Docked by coins, explore and load the highest.
      - Sail for the Doubloon if it shows on a wild island, or else for one with coins.
    ties: The nearest; then the island with most coins.
    die:
      name: Gold fever
      rows:
        - {result: 1-2, text: He gloats. A ship of his with the Doubloon is idle.}
        - {result: 3-5, text: He keeps his head.}
        - {result: 6, text: Frenzy. His ships move an extra S.}
  difficulties:
    - {name: Fair wind, text: His ships come to 25 points at most.}
    - {name: Fresh gale, text: As written.}
    - {name: Hurricane, text: The curse never touches his masts.}
  ranks:
    - {name: Lead, at_least: 0}
    - {name: Brass, at_least: 10}
    - {name: Sterling, at_least: 16}
    - {name: Solid Gold, at_least: 22}
