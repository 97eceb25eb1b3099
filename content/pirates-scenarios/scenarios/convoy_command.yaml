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
  text: >-
    Fill every merchant's hold with random coins, face down, <house>up to 6 to a ship. Put the rest
    away unseen.</house>

setup:
  - step: table
    replace: true
    text: Clear a space 4.5 ft (1.5 m) or more long, and about 3 ft (1 m) wide. There are no islands.
  - step: sides
    replace: true
    text: >-
      With 2 or 3 players, 1 runs the convoy. With 4 or more, 2 share it equally, and one of them is first
      commander. The rest attack.
  - name: Merchants
    text: >-
      The convoy picks 3 free merchants for each attacker. Each has at most 4 masts, cargo no less than
      her masts, and a speed of S or L; each three total 7 masts at most. They have no crew,
      working cannons or abilities. <house>If they do not share evenly, the first
      commander has the extra one.</house>
  - {step: map, replace: true}
  - step: fleets
    replace: true
    text: >-
      Each attacker builds 40 points, and the convoy builds warships to the attackers' total. Attackers
      start along the two long edges, <house>touching them</house>, each ship within L of another of her
      fleet. The convoy waits off one short edge.
  - step: first_player
    after: fleets
    replace: true
    text: The first commander, then the second, then the attackers clockwise.
    origin: house

rules:
  - name: Entering
    text: >-
      As each turn <house>of theirs</house> opens, the first commander rolls a die and may bring on up to
      that many ships. Set them all with sterns to the edge, then move them. Bring at least one merchant
      for each warship, until either kind runs out. The second commander starts on the turn after the
      first's last ship has entered, <house>in the next round.</house>
  - name: Holding course
    text: >-
      Merchants sail straight at full speed, swerving or slowing only to avoid a collision. They must
      leave by the far edge, never by a side.
  - name: Plunder
    text: >-
      Attackers take gold by boarding, or by dismasting a merchant and towing her off a side.
      A sunk ship's gold is gone. <house>The towing ship stays on the table. Attackers cannot unload.</house>
  - name: Shares
    text: >-
      The commanders score together, and so do the attackers. Gold aboard any ship at the end counts
      for her side. The convoy wins a tie.
    origin: house

ending: The game is over when every merchant has left, been sunk or been emptied.
victory: The convoy scores the gold delivered and the attackers the gold taken. The highest score wins.

solo:
  origin: house
  story: Commodore Sir Giles Steadfast has never lost a merchant, nor changed a plan. You are the attacker.
  setup:
    - >-
      Any three spare ships stand for his merchants. Each has 2 masts, speed S, and 6 coins of one convoy
      cargo, face down.
    - Build 40 points, touching the long edges. He moves first.
  goal: Take {{ gold }} gold before the convoy gets away.
  gold: 21
  turns: 28
  rival:
    name: Commodore Steadfast
    epithet: the Escort
    icon: spyglass
    fleet: >-
      Draw warships, up to 40 points. He enters all that the die allows: a merchant, his largest warship,
      and so on. Each takes the free place nearest the edge's middle, S or more from other ships.
      Merchants act first, from the front.
    priorities:
      - "A merchant: sail straight on. Swerve up the chart."
      - Shoot a ship in range that touches a merchant.
      - Shoot any ship of yours in range.
      - Sail at a ship of yours within 2L of a merchant.
      - Sail to lie S above the nearest merchant.
    ties: The target nearest a merchant; then the fewest masts.
    die:
      name: Signals, and ships to enter
      rows:
        - {result: 1, text: Misread. His warship nearest the entry is idle.}
        - {result: 2-5, text: Keep station.}
        - {result: 6, text: Crowd on sail. Merchants move an extra S.}
  difficulties:
    - {name: Fair wind, text: His warships come to 30 points at most.}
    - {name: Fresh gale, text: As written.}
    - {name: Hurricane, text: He has 50 points and crowds on sail on a 5 too.}
  ranks:
    - {name: Nuisance, at_least: 0}
    - {name: Raider, at_least: 12}
    - {name: Sea Wolf, at_least: 21}
    - {name: Scourge, at_least: 31}
