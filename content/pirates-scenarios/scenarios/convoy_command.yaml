name: Convoy Command
number: 11
icon: galleon
color: sea
summary: Run the merchants through, or stop them.
story: >-
  The year's takings must cross one stretch of open water in the slowest ships afloat. Every pirate
  on the coast knows the date.
players: {min: 2, max: 6, origin: house}
sides:
  - {id: attackers, name: Attackers, players: {2-3: players - 1, 4+: players - 2}, points: 40}
  - {id: commanders, name: Convoy, players: {2-3: 1, 4+: 2}, points: 40 * attackers, shared: true}
numbers:
  - {id: merchants, name: Free merchants, value: 3 * attackers}

map:
  table: 4.5 x 3 ft
  zones:
    - {id: entry, name: Convoy enters, edges: [left], depth: L, toward: exit, color: "#1f63a8"}
    - {id: exit, name: Convoy leaves, edges: [right], depth: L, color: "#4f9a2f"}
    - {id: flanks, name: Attackers' edges, edges: [top, bottom], depth: 2S + 5mm, color: "#f0603c"}
  pieces:
    - {kind: fleet, count: attackers, zone: flanks}

treasure:
  set: cargo
  copies: attackers
  forbid: [uniques]
  text: Fill every merchant's hold with random coins, face down.

setup:
  - Use a table about 3 ft (1 m) wide and 4.5 ft (1.5 m) or more long, with no islands.
  - >-
    With 2 or 3 players, 1 runs the convoy. With 4 or more, 2 share it equally, and one of them is first
    commander. The rest attack.
  - The convoy has as many points as all the attackers together, and 3 free merchants for each attacker.
  - Attackers start along the two long edges, each ship within L of another of her fleet.

rules:
  - name: Merchants
    text: >-
      Each has at most 4 masts, cargo no less than her masts, and a speed of S or L. Each three total
      7 masts at most. They have no crew, working cannons or abilities.
  - name: Entering
    text: >-
      As each turn opens, the first commander rolls a die and may bring on up to that many ships. Set
      them all with sterns to the edge, then move them. Bring at least one merchant for each warship,
      until either kind runs out. The second commander starts on the turn after the first has finished.
  - name: Holding course
    text: >-
      Merchants sail straight at full speed, swerving or slowing only to avoid a collision. They must
      leave by the far edge, never by a side.
  - name: Plunder
    text: >-
      Attackers take gold by boarding, or by dismasting a merchant and towing her off a side.
      A sunk ship's gold is gone.
  - name: Shares
    text: >-
      The first commander takes an odd merchant. The commanders score together. Attackers do too,
      and if they win, the one who took most is their captain.
    origin: house

ending: The game is over when every merchant has left, been sunk or been emptied.
victory: The convoy scores the gold delivered and the attackers the gold taken. The highest score wins.

solo:
  origin: house
  story: Commodore Sir Giles Steadfast has never lost a merchant, nor changed a plan. You are the attacker.
  setup:
    - Start 40 points of raiders along the long edges.
    - Deal one convoy cargo to three merchants, 4 coins each, whatever their holds.
  goal: Take {{ gold }} gold before the convoy gets away.
  gold: 14
  turns: 28
  rival:
    name: Commodore Steadfast
    epithet: the Escort
    icon: spyglass
    fleet: >-
      Random warships, up to 40 points. Ships enter S apart from the middle of the edge, upwards:
      merchant, warship, by turns, largest first. Merchants hold course.
    priorities:
      - Shoot a ship that is towing or touching a merchant.
      - Shoot any ship of yours in range.
      - Sail at a ship of yours within 2L of a merchant.
      - Sail to lie S ahead of the nearest merchant.
    ties: The target nearest a merchant; then fewest masts; then nearest the top of the chart, then its left.
    die:
      name: Signals (and ships to enter)
      rows:
        - {result: 1, text: Misread. His rearmost warship is idle.}
        - {result: 2-5, text: Keep station.}
        - {result: 6, text: Crowd on sail. Merchants move an extra S.}
  difficulties:
    - {name: Fair wind, text: His warships come to 30 points at most.}
    - {name: Fresh gale, text: As written.}
    - {name: Hurricane, text: He has 50 points and crowds on sail on a 5 too.}
  ranks:
    - {name: Nuisance, at_least: 0}
    - {name: Raider, at_least: 8}
    - {name: Sea Wolf, at_least: 14}
    - {name: Scourge, at_least: 21}
