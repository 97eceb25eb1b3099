# The play deck. `score` and `play` are the only place where a card's rules are written:
# the printed wording, the weekday strip, the booklet and the rules engine all follow from them.

# Pirates

- name: Captain Marrow
  score: 6
  icon: pirate-captain
  flavor: Comes aboard once the work is done.
  origin: house
  play: {days: [Saturday, Sunday], next_to: any}

- name: Pirate Queen
  score: 6
  icon: swordwoman
  flavor: The week starts when she says so.
  origin: house
  play: {days: [Monday]}

- name: First Mate
  score: 5
  icon: pirate-hat
  flavor: Needs someone to shout at.
  origin: house
  play: {days: Tuesday to Thursday, next_to: any}

- name: Quartermaster
  score: 5
  icon: abacus
  flavor: One for you, two for the ledger.
  origin: house
  play: {days: [Thursday, Friday]}

- name: Old Salt
  score: 6
  icon: beard
  flavor: Give it here, lad. Like this.
  origin: house
  play: {covers: [deckhand, powder_monkey]}

- name: Navigator
  count: 2
  score: 4
  icon: sextant
  flavor: Never lost. Often surprised.
  origin: house
  play: {days: [Monday, Wednesday, Friday]}

- name: Master Gunner
  count: 2
  score: 4
  icon: blunderbuss
  flavor: You will have to speak up.
  origin: house
  play: {days: [Tuesday, Thursday, Saturday]}

- name: Castaway
  score: 4
  icon: island
  flavor: Out of practice with company.
  origin: house
  play: {next_to: nobody}

- name: Mutineer
  count: 2
  score: 5
  icon: cloak-dagger
  flavor: There has been a vote.
  origin: house
  play: {covers: any}

- name: Bosun
  count: 2
  score: 3
  icon: whistle
  flavor: Heard three ships away.
  origin: house
  play: {next_to: any}

- name: Ship's Cook
  count: 2
  score: 3
  icon: cooking-pot
  flavor: The weevils are the meat.
  origin: house
  play: {days: Friday to Sunday}

- name: Lookout
  count: 2
  score: 3
  icon: spyglass
  flavor: Land! No, cloud. No, land!
  origin: house
  play: {days: Monday to Thursday}

- name: Deckhand
  count: 4
  score: 2
  icon: rope-coil
  flavor: Signed on for the sea air.
  origin: house

- name: Powder Monkey
  score: 1
  icon: powder-bag
  flavor: Quick on his feet. Has to be.
  origin: house
  play: {board: any}

- name: Seasick Sailor
  count: 2
  score: 2
  icon: empty-wood-bucket-handle
  flavor: Any ship will do, if it keeps still.
  origin: house
  play: {board: any, days: weekdays}

- name: Stowaway
  count: 2
  score: 0
  icon: barrel
  flavor: Has been in your hammock since port.
  origin: house
  play: {board: any, covers: any}

# Bonuses and the Crow's Nest

- name: Pieces of Eight
  score: +2
  icon: two-coins
  flavor: Loyalty, by the purse.
  origin: published
  play: {effect: bonus, sticks_to: character}

- name: Parrot
  score: +2
  icon: parrot-head
  flavor: Knows where the bodies are. Says so.
  origin: published
  play: {effect: bonus, sticks_to: character}

- name: X Marks the Spot
  score: +2
  icon: treasure-map
  flavor: Ten paces. Whose paces?
  origin: published
  play: {effect: bonus, sticks_to: day, rolled: true, board: any, house: [roll]}

- name: Ship's Cat
  score: +2
  icon: cat
  flavor: Outranks everyone.
  origin: published
  play: {effect: bonus, sticks_to: day, tucked: true, days: [Friday, Saturday], house: [alone]}

- name: Crow's Nest
  id: crows_nest
  count: 2
  icon: crow-nest
  flavor: Room at the top.
  origin: published
  play: {effect: nest, days: Tuesday to Saturday, lifts: when-played, starting: true, house: [board, free]}

# Actions

- name: Cannon
  count: 3
  icon: pirate-cannon
  flavor: A word with the neighbours.
  origin: house
  # The miss on a 3 is what makes going first worth no more than going second.
  play: {effect: blast, board: any, die: [miss, miss, remove, remove, remove, clear], first_misses: [3]}

- name: Duel
  count: 2
  icon: crossed-sabres
  flavor: This deck is not long enough for both.
  origin: house
  play: {effect: duel}

- name: Parley
  icon: shaking-hands
  flavor: A fair trade, by pirate standards.
  origin: house
  play: {effect: swap}

- name: Press Gang
  icon: manacles
  flavor: Recruiting every Wednesday.
  origin: house
  play: {effect: steal, days: [Wednesday]}
