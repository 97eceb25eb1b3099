name: Rain Squalls
number: 8
icon: raining
color: "#3b4a66"
summary: Hide in the weather, and hope it lets you out.
story: >-
  Black squalls stand about the sea like pillars. No gunner can find you inside one, and the wind may
  fling you out faster than you went in. It may also keep a mast.
players: {min: 2, max: 4, origin: house}
points: 40

bring:
  - Squall markers. The printed ones will do, or the blank backs of the first set's islands.

map:
  based_on: usual
  seed: 8
  pieces:
    - {kind: squall, count: players, origin: house}
  distances:
    - {from: squall, to: island, gap: S or more, origin: house}
    - {from: squall, to: squall, gap: 2L or more, origin: house}

treasure:
  set: standard
  per_player: true
  place: {wild: evenly}

rules:
  - name: Drawn in
    text: A squall is a new kind of terrain. A ship that touches one is drawn to its centre. <house>That ends her move. Several ships may share a squall.</house>
  - name: Out of sight
    text: While she is inside, she cannot attack, ram or board, and nobody can do so to her.
  - name: Breaking out
    text: When she leaves, roll one die. Her move starts from the squall's centre, in any direction. <house>That squall cannot draw her in again until she has been clear of it.</house>

tables:
  - name: Leaving a squall
    roll: d6
    rows:
      - {result: 1, name: Carried away, text: "Lose a mast <house>after the move.</house>"}
      - {result: 2-3, name: Soaked, text: No harm.}
      - {result: 4-6, name: A following wind, text: "No harm, and an extra S of movement this turn."}

victory: The game ends, and is won, by the usual rules.

solo:
  origin: house
  story: Stormy Petrel has not been dry since she was christened. You will not see her until the rain parts.
  setup:
    - Deal two standard sets, 3 coins to each wild island.
    - Build a fleet of {{ points }} points at either home.
  goal: Land {{ gold }} gold at home.
  gold: 13
  turns: 12
  rival:
    name: Stormy Petrel
    epithet: the Ambusher
    icon: lightning-storm
    fleet: >-
      Draw ships, up to 40 points. Her largest is the raider, and starts in the squall nearest your home.
    priorities:
      - With a ship of yours in range, shoot.
      - "The raider: sail at a laden ship of yours within 3L, or else stay in a squall, or sail for one."
      - With a full hold, sail home.
      - Docked by coins, explore and load the highest.
      - Sail for a wild island with coins.
    ties: The target with most coins; then the nearest.
    die:
      name: The weather
      rows:
        - {result: 1, text: A lull. Her ships inside squalls are idle.}
        - {result: 2-4, text: Steady rain.}
        - {result: 5-6, text: "The squall nearest your home drifts S towards your nearest ship, with any ship in it, unless it would touch land."}
  difficulties:
    - {name: Fair wind, text: Her ships come to 30 points at most.}
    - {name: Fresh gale, text: As written.}
    - {name: Hurricane, text: She always leaves a squall as if on a 6.}
  ranks:
    - {name: Drowned Rat, at_least: 0}
    - {name: Bailer, at_least: 8}
    - {name: Storm Rider, at_least: 13}
    - {name: Rainmaker, at_least: 18}
