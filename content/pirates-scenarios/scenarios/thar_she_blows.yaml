name: Thar She Blows!
number: 2
icon: sperm-whale
color: sea
summary: No islands to plunder. The gold is swimming.
story: >-
  There is not a speck of buried treasure in these waters, but lamp oil fetches a fortune. Put out to
  the deep and lower the boats. Tender-hearted crews may fish for tuna or marlin by the same rules.
players: {min: 2, max: 4, origin: house}
points: 40

map:
  icon: sperm-whale
  pieces:
    - {kind: home, count: players}
  distances:
    - {from: home, to: home, gap: 5L or more}
  reaches:
    - {name: No whaling within 2L, around: home, within: 2L, color: "#f0603c"}

treasure:
  set: standard
  per_player: true
  forbid: [uniques]
  text: Shuffle the coins face down, off the map.

setup:
  - {step: map, text: There are no wild islands.}

rules:
  - name: A fifth order
    text: >-
      A ship may go Whaling if she is 2L or more from every island and L or more from every other ship.
      She stays put and rolls on the Whaling table.
  - name: Lookouts
    text: >-
      An Explorer serves as a lookout, adding 1 to the Whaling roll while the ship carries no treasure.
      The bonus never applies to a Nantucket sleigh ride roll.
  - name: The catch
    text: Draw each coin unseen, and only if the ship has room for it.
    origin: house

tables:
  - name: Whaling
    roll: d6
    modifiers: [{add: +1, when: lookout}]
    origin: house
    rows:
      - {result: 1-3, name: Empty sea, text: Nothing.}
      - {result: 4-5, name: A clean strike, text: Load 1 coin.}
      - {result: 6, name: She runs, text: Roll for a Nantucket sleigh ride.}
      - {result: 7, name: A whole pod, text: Load 2 coins.}
  - name: Nantucket sleigh ride
    roll: d6
    origin: house
    text: On every sleigh ride, the ship is towed L straight ahead, or until something or the table's edge is in the way.
    rows:
      - {result: 1, name: Stove in, text: Lose a mast and the whale.}
      - {result: 2-3, name: The line parts, text: Nothing.}
      - {result: 4-6, name: Worn out, text: Load 2 coins.}

victory:
  text: The most gold at home wins, once every coin is landed or lost, or only one fleet can sail.
  origin: house

solo:
  origin: house
  story: Old Hepzibah Coffin has worked this ground for forty years. She regards every whale in it as hers.
  setup:
    - Shuffle two standard sets face down, off the map.
    - Build a fleet of {{ points }} points at either home.
  goal: Land {{ gold }} gold at home.
  gold: 13
  turns: 16
  rival:
    name: Hepzibah Coffin
    epithet: the Whaler
    icon: harpoon-chain
    fleet: >-
      The first three ships drawn that have cargo 2 or more. Her largest has a lookout, who takes no
      space.
    priorities:
      - With 2 coins or more, or with any once the pile is gone, sail home.
      - With a laden ship of yours in range, shoot.
      - Where Whaling is allowed, go whaling while the pile lasts.
      - Sail for the nearest spot where it is allowed.
    ties: The target with most coins; then the nearest.
    die:
      name: Her temper
      rows:
        - {result: 1, text: Trying out blubber. Her largest ship is idle.}
        - {result: 2-4, text: Business as usual.}
        - {result: 5-6, text: Spoiler. Her smallest ship sails at your nearest ship instead.}
  difficulties:
    - {name: Fair wind, text: She has two ships and no lookout.}
    - {name: Fresh gale, text: As written.}
    - {name: Hurricane, text: All three of her ships have lookouts.}
  ranks:
    - {name: Greenhand, at_least: 0}
    - {name: Oarsman, at_least: 8}
    - {name: Harpooner, at_least: 13}
    - {name: Master Whaler, at_least: 18}
