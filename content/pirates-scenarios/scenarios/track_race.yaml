name: Not All Ships Can Acceptably Race
number: 13
icon: checkered-flag
color: blood
summary: Tall ships on a speedway. Turn left and fire.
story: >-
  Someone has flooded the speedway. The stands are full, the pit crews are holding spare masts, and the
  stewards have searched the rule book in vain for anything about broadsides.
players: {min: 2, max: 6, origin: house}
points: 30
numbers:
  - {id: laps, name: Laps, value: 3, origin: house}
  - {id: lap_gold, value: 10}
pages: 2

bring:
  - A large track from the game Race Day. Its one-page oval is too small.
  - Two dice, and pencil and paper for the laps.

map:
  track:
    lanes: 3
    spaces: 36
    outer_lane: [coin, coin, empty]
    grid: 2 * players
    pit: Pit Road

treasure:
  set: track
  forbid: [uniques]
  text: Lay coins <house>face down</house> along the outermost lane, in the pattern coin, coin, empty.

setup:
  - step: table
    text: Lay out your track. Our chart only shows the idea; go by the spaces on yours.
  - step: treasure
    text: The coins listed fill a lane of 36 spaces. Add or leave out low ones to suit yours.
    origin: house
  - step: fleets
    replace: true
    text: >-
      Spend {{ points }} points on exactly 2 ships with 6 masts between them, and on crew and events.
      Forts, flotillas, canoes, submarines and sea creatures are barred. Crew that add 5 points cannot
      buy you a third ship.
  - name: The grid
    text: >-
      Add up the speeds of your two ships. The fastest player takes spaces 1 and 2, the next 3 and 4,
      and so on. <house>Roll a die for a tie. Play in the order of the grid.</house>
  - {step: first_player, replace: true}

rules:
  - name: Moving
    text: >-
      S is 2 spaces and L is 3. Use any part of a move, or none. Every step must bring the ship nearer
      the finish. A space holds one ship, kept within its lines, and no ship passes through another.
      A blocked ship goes as far as she can, or rams. <house>To change lane, step diagonally forward.</house>
  - name: Swapping crew
    text: Friendly ships in adjacent spaces swap crew for free. Those crew are idle that turn.
  - name: Mast check
    text: >-
      Pick one of the ship's cannons and roll 2 dice, unmodified. Any hit passes. With 2 misses, she
      loses that mast.
  - name: Shaking it out
    text: A ship may move 2 extra spaces, and then makes a mast check.
  - name: Drafting
    text: When a ship moves, the ship directly behind her may at once advance 1 space for free.
  - name: Walls and Marbles
    text: >-
      These are kinds of space, already marked on your track. Ending a move on a Wall space cuts the
      ship's next move by S, unless her move is only S. Shots at a ship on a Marbles space get +1. Both are
      terrain, for abilities that ignore terrain.
  - name: Loading
    text: >-
      Loading a coin costs 1 space of movement and ends the move. Peeking at it first costs 1 more.
      An Explorer waives both costs. Unloading is free.
  - name: Combat
    text: >-
      Fight as usual, <house>measuring range with the rulers</house>.
      A Smokepot Specialist may try to spin one ship within S. A derelict that carries
      gold may, as her action, drop a coin and go to Pit Road.
      <house>The coin leaves play. With no gold, she goes without paying.</house>
      A sunk ship's treasure is shared as usual,
      and she goes to Pit Road for free; if she is Eternal, she also repairs for free that turn.
  - name: Pit Road
    text: >-
      This is everyone's home, Mercenaries included. It is 2 spaces, split by the finish line, and
      entering it ends a ship's turn. To repair there, roll one die. No enemy ship, crew or event can
      affect a ship on Pit Road, and she can affect no other ship. <house>Any number of ships
      fit there. A sunk or derelict ship goes to the space past the line, and her unfinished lap counts for
      nothing.</house>
  - name: Raiding the pits
    text: >-
      The exception is a ship that can raid enemy homes. She may load others' unloaded treasure on Pit
      Road, but must leave and return before she unloads it.
  - name: Spare crew
    text: You may leave crew on Pit Road at any time and swap them aboard for free. They are idle that turn.
  - name: Ramming
    text: >-
      Trying to enter an enemy's space ends the mover's turn, in the space that she came from. The
      enemy counts as rammed. The mover may then board, or try a spin.
  - name: Spinning
    text: >-
      The target makes a mast check, adding any boarding bonus to one of the dice. If she fails, she
      spins and checks again, until she passes or is derelict. After a failed attempt, the target may
      board the rammer, but not spin her.
  - name: Who can spin
    text: >-
      Immunity to boarding or to pinning is immunity to spins. A ship that cannot ram may still board or
      spin. Being able to board from S away does not allow a spin from there. Ghostly ships are immune
      to ramming, boarding and spins alike.
  - name: Abilities
    text: >-
      Nobody is ever pinned; abilities that need a pin or contact fire on a ram or a touch. A space with
      a coin counts as a wild island. Where there are 3 or more lanes, Marines may be dropped in the
      outermost, and act as if ashore.
  - name: Special ships
    text: >-
      A Schooner may swing her bow into an adjacent empty space, but only while shooting. A Windcatcher
      rolls as she starts to move, and a 1 gives her 1 more space. A Switchblade strikes both her
      neighbours. A Scorpion hooks the ship directly ahead.
  - name: Scoring laps
    text: >-
      A lap that crosses the line on the track scores {{ lap_gold }} gold. A lap through Pit Road scores 5.
      <house>Leaving the grid is no lap.</house>

tables:
  - name: Repairs on Pit Road
    roll: d6
    rows:
      - {result: odd, text: Mend 1 mast.}
      - {result: even, text: Mend 2 masts.}

ending: {text: "When any ship completes {{ laps }} laps, finish the round.", origin: house}
victory: {text: "The most gold from laps and unloaded coins wins. The leading ship breaks a tie.", origin: house}

solo:
  origin: house
  story: Leadfoot Lafitte races two ships. One is there to win, and the other is there to see that you do not.
  setup:
    - Lay the trackside purse along the outermost lane.
    - >-
      Build 2 ships with 6 masts, for {{ points }} points. He takes spaces 1 and 2 of the grid, runner
      first. You move first.
    - "Give a ship :checkered-flag: for each lap, or :spanner: for one through the pits."
  goal: Score {{ gold }} gold, and be first to finish {{ laps }} laps.
  gold: 55
  bonus_gold: 2 * laps * lap_gold
  turns: 36
  markers: {lap: 4 * laps, pit_lap: 2 * laps}
  rival:
    name: Leadfoot Lafitte
    epithet: the Pole Sitter
    icon: full-motorcycle-helmet
    fleet: >-
      The first two ships drawn that have 3 masts. The faster is his runner and the other his blocker.
      They never load coins or board.
    priorities:
      - On Pit Road with a mast down, repair.
      - With one mast left, enter Pit Road if it is in reach. With none, go there from anywhere.
      - "The blocker: ram and try to spin a ship of yours in reach, or else shoot one in range."
      - Move as far as possible, keeping off Pit Road and stopping short of a ram. Always draft.
    ties: >-
      Your leading ship. A space that is no Wall; then the lane furthest in. For a mast check, his best
      cannon, from the bow.
    die:
      name: The throttle
      rows:
        - {result: 1, text: A fouled line. His runner moves 1 space fewer.}
        - {result: 2-4, text: Flat out.}
        - {result: 5-6, text: His runner shakes it out if she has 2 masts or more.}
  difficulties:
    - {name: Fair wind, text: You take spaces 1 and 2. His blocker never shoots.}
    - {name: Fresh gale, text: As written.}
    - {name: Hurricane, text: His runner passes every mast check.}
  ranks:
    - {name: Backmarker, at_least: 0}
    - {name: Rookie, at_least: 40}
    - {name: Podium, at_least: 55}
    - {name: Champion, at_least: 70}
