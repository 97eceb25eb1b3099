name: Ted the T-Rex
number: 7
icon: dinosaur-rex
color: "#4f5d1c"
summary: One island has a very large, very hungry resident.
story: >-
  Nobody told Ted that he is extinct. He has the best beach in the archipelago, a pile of other people's
  gold, and a taste for topmasts.
players: {min: 2, max: 4, origin: house}
points: 40

bring:
  - A toy dinosaur, smaller than the largest ship, or the printed marker.

map:
  based_on: usual
  seed: 7
  figures:
    - {kind: dinosaur, stands_on: wild}

treasure:
  set: standard
  per_player: true
  place: {wild: evenly}

setup:
  - name: Ted
    after: treasure
    text: Stand the dinosaur on a wild island, ideally a rich one. <house>Roll for who chooses.</house>

rules:
  - name: Here to stay
    text: Nothing removes a dinosaur.
  - name: First come, first eaten
    text: >-
      A dinosaur attacks only the first ship to dock at its island in each <house>player's</house> turn.
      Roll one die. <house>It leaves alone a ship that stays docked.</house>

tables:
  - name: Dinosaur attack
    roll: d6
    rows:
      - {result: 1, name: Crunch, text: Lose a mast.}
      - {result: 2, name: Gulp, text: Lose one crew.}
      - {result: 3-6, name: Only a roar, text: Nothing.}

victory: The game ends, and is won, by the usual rules.

variants:
  - name: Lost World
    story: Ted has family.
    bring:
      - A dinosaur for each wild island, all smaller than the largest ship.
    setup:
      - {name: Dinosaurs, after: treasure, text: Stand one on every wild island.}
    figures:
      - {kind: dinosaur, stands_on: wild, each: true}

solo:
  origin: house
  story: Professor Thistlewood wants Ted for the Royal Society, and the gold to pay for a very large crate.
  setup:
    - >-
      Put Ted and Ted's hoard on the island that the chart shows. Shuffle four 1s and four 2s, and deal
      them round the other wild islands, from the top down.
    - Build a fleet of {{ points }} points at either home.
  goal: Land {{ gold }} gold, with at least 2 coins from Ted's hoard.
  gold: 14
  turns: 12
  rival:
    name: Professor Thistlewood
    epithet: the Collector
    icon: dinosaur-bones
    fleet: Draw ships, up to 35 points. His smallest is the bait, and always acts first.
    priorities:
      - With a full hold, sail home.
      - Docked by coins, explore and load the highest.
      - Shoot a ship of yours that is in range, and within L of Ted's island.
      - Sail for Ted's island while it has coins, or else for another that has.
    ties: The nearest; then the target with most coins.
    die:
      name: Field notes
      rows:
        - {result: 1-2, text: Sketching. His ships within L of Ted are idle.}
        - {result: 3-5, text: The expedition proceeds.}
        - {result: 6, text: "He pokes Ted. On your next turn, Ted's roll is 1 lower, but never below 1."}
  difficulties:
    - {name: Fair wind, text: His ships come to 25 points at most.}
    - {name: Fresh gale, text: As written.}
    - {name: Hurricane, text: "Lost World, and no dinosaur attacks his bait."}
  ranks:
    - {name: Snack, at_least: 0}
    - {name: Scavenger, at_least: 9}
    - {name: Raptor, at_least: 14}
    - {name: Tyrant King, at_least: 19}
