name: The Isles of El Dorado
number: 1
icon: mayan-pyramid
color: "#8a5a12"
summary: Start small, dig gold and buy a navy.
story: >-
  On these islands the gold washes down with every rain. You have come with one cheap hull and large
  plans, and so has everybody else.
players: {min: 2, max: 6, best: [3, 4], origin: house}
points: 12
numbers:
  - {id: turns, name: Turns, value: 16}
  - {id: stack, value: 4}

bring:
  - A mug that nobody can see into.
  - Spare ships and crew to buy.
  - If you like, 1 unique treasure per player, for the mug.

map:
  table: {2-4: 3 x 3 ft, 5-6: 4 x 4 ft}
  origin: house
  pieces:
    - {kind: home, count: players}
    - {kind: wild, count: 3 + players}
  distances:
    - {from: island, to: island, gap: 2L to 6L, origin: house}

treasure:
  set: el_dorado
  at_least: 54
  place: {wild: stack}

setup:
  - {step: table, text: "More may play, without a chart."}
  - step: treasure
    replace: true
    text: Shake 54 coins or more in the mug, and always draw unseen. Put {{ stack }} on each wild island.

rules:
  - name: Shipyard
    text: >-
      As your turn opens you may buy ships and crew, at 1 gold for each point. You get no change.
  - name: Money goes round
    text: Coins that you spend go back in the mug. A unique treasure that is removed from play does not.
  - name: The islands yield
    text: >-
      After each full round, every wild island with fewer than {{ stack }} coins gains 1 from the mug.
  - name: Forts
    text: >-
      On an island with a fort, the new coin goes inside the fort. You must carry it home before you
      can spend it. <house>Coins in a fort count towards the island's {{ stack }}.</house>
  - name: New ships and an empty mug
    text: >-
      What you buy appears at your home island and may act at once. If the mug has too few coins
      for all the islands that are due one, none of them gains any.
    origin: house

ending: The game is over after {{ turns }} turns <house>for each player, counted on the turn track.</house>
victory: The fleet with the most standing masts wins. Gold at home breaks a tie.

solo:
  origin: house
  story: Doña Inés holds the royal patent on these mines, and turns every ounce into timber and canvas.
  setup:
    - Put the El Dorado mug by the table. Draw {{ stack }} coins for each wild island.
    - Build a fleet of {{ points }} points at either home.
    - "Draw eight ships for her shipyard. Line them up by cost, cheapest first, and then by name."
  goal: End with more standing masts than Doña Inés.
  turns: 16
  rival:
    name: Doña Inés
    epithet: the Mine Owner
    icon: gold-mine
    fleet: >-
      She starts with the first ship of her shipyard, free. After each roll of her die she buys the next
      while she can, paying from home with her lowest coins first. She gets no change.
    priorities:
      - With a full hold, or with any gold after turn 13, sail home.
      - Docked by coins, explore and load the highest.
      - With a ship of yours in range, shoot.
      - Sail for the wild island with the most coins.
    ties: The nearest; then the fewest masts.
    die:
      name: The mine's mood
      rows:
        - {result: 1, text: Flooded. She buys nothing this turn.}
        - {result: 2-5, text: Steady work.}
        - {result: 6, text: A new seam. A coin from the mug goes to her home.}
  difficulties:
    - {name: Fair wind, text: Each ship costs her 2 more.}
    - {name: Fresh gale, text: As written.}
    - {name: Hurricane, text: "She starts with two ships, and a 5 is a new seam too."}
  ranked_by: standing masts
  ranks:
    - {name: Panhandler, at_least: 0}
    - {name: Prospector, at_least: 8}
    - {name: Shipowner, at_least: 12}
    - {name: Gilded One, at_least: 16}
