# Solo play, all of it house material. After an edit here or in cards.yaml, run `pressgang solve --update`.
# A day's cards are listed in the order in which they were laid; a pile is listed from the top.

challenges:
  - name: Signing On
    origin: house
    icon: scroll-quill
    text: Three empty days, three turns. Someone stays ashore.
    board: {monday: navigator, wednesday: first_mate, thursday: seasick_sailor, friday: deckhand}
    hand: [master_gunner, ships_cook, seasick_sailor, deckhand]
    turns: 3

  - name: Pets First
    origin: house
    icon: parrot-head
    text: Play stops the moment your week is full.
    board: {monday: pirate_queen, tuesday: deckhand, wednesday: deckhand, thursday: bosun, friday: quartermaster}
    hand: [powder_monkey, navigator, ships_cat, castaway, deckhand, parrot]
    turns: 4

  - name: Elbow Room
    origin: house
    icon: island
    text: One of them wants company. One of them does not.
    board: {tuesday: seasick_sailor, wednesday: powder_monkey, sunday: ships_cook}
    hand: [ships_cook, deckhand, bosun, castaway, pirate_queen]
    turns: 4

  - name: Going Aloft
    origin: house
    icon: crow-nest
    text: A turn that scores nothing can still pay.
    board: {monday: navigator, wednesday: powder_monkey, thursday: bosun, saturday: deckhand, sunday: ships_cook}
    hand: [crows_nest, lookout, deckhand, master_gunner, captain_marrow, bosun]
    turns: 4

  - name: Warning Shot
    origin: house
    icon: pirate-cannon
    text: Their loss is your gain. So is a quiet mutiny.
    board: {monday: lookout, wednesday: deckhand, thursday: first_mate, friday: quartermaster, sunday: ships_cook}
    rival: {wednesday: navigator, thursday: master_gunner, friday: seasick_sailor, sunday: castaway}
    hand: [cannon, captain_marrow, mutineer, pieces_of_eight, powder_monkey]
    dice: [4]
    turns: 4

  - name: Learning the Ropes
    origin: house
    icon: rope-coil
    text: The old hand will not work without a young one.
    board: {monday: pirate_queen, tuesday: seasick_sailor, friday: bosun, saturday: master_gunner, sunday: ships_cook}
    hand: [bosun, old_salt, lookout]
    pile: [quartermaster, deckhand, mutineer]
    turns: 5

  - name: Room for Two
    origin: house
    icon: cloak-dagger
    text: A Crow’s Nest finds a new post for the loser of a mutiny.
    board: {monday: deckhand, tuesday: master_gunner, wednesday: deckhand, friday: ships_cook, saturday: powder_monkey}
    hand: [crows_nest, mutineer, deckhand, ships_cook]
    pile: [ships_cat, seasick_sailor]
    turns: 6

  - name: Short-Handed
    origin: house
    icon: manacles
    text: Six turns are yours. Nobody says you must use them all.
    board: {tuesday: lookout, thursday: deckhand, friday: bosun, sunday: ships_cook}
    rival: {wednesday: seasick_sailor, thursday: seasick_sailor, friday: navigator, saturday: bosun, sunday: deckhand}
    hand: [stowaway, powder_monkey, press_gang, pirate_queen, navigator]
    pile: [master_gunner, deckhand]
    turns: 6

  - name: Loaded Dice
    origin: house
    icon: rolling-dices
    text: The rolls come in order. Time your cards to meet them.
    board: {monday: pirate_queen, tuesday: deckhand, wednesday: lookout, friday: deckhand, saturday: bosun}
    rival: {tuesday: deckhand, thursday: quartermaster, friday: ships_cook, saturday: powder_monkey}
    hand: [duel, x_marks_the_spot, navigator, captain_marrow, mutineer]
    pile: [master_gunner]
    dice: [4, 5, 5]
    turns: 5

  - name: A Fair Trade
    origin: house
    icon: shaking-hands
    text: That is a fine parrot. It would look better on your ship.
    board: {monday: powder_monkey, tuesday: master_gunner, wednesday: seasick_sailor, thursday: lookout}
    rival:
      tuesday: seasick_sailor
      wednesday: navigator
      thursday: first_mate
      friday: ships_cook
      saturday: [captain_marrow, parrot]
    hand: [bosun, parley, master_gunner, deckhand, deckhand]
    pile: [castaway, lookout]
    turns: 5

  - name: Friendly Fire
    origin: house
    icon: cannon-shot
    text: A loaded Cannon, and not another ship in sight.
    board: {monday: lookout, thursday: deckhand, friday: quartermaster, saturday: captain_marrow, sunday: ships_cook}
    hand: [master_gunner, castaway, bosun, deckhand, cannon]
    pile: [powder_monkey, first_mate]
    dice: [6]
    turns: 6

  - name: Broadside
    origin: house
    icon: sinking-ship
    text: Three ways to do harm, and no turn to spare.
    board: {monday: deckhand, wednesday: navigator, thursday: first_mate, saturday: ships_cook, sunday: deckhand}
    rival: {monday: [seasick_sailor, pieces_of_eight], friday: quartermaster, saturday: bosun, sunday: powder_monkey}
    hand: [captain_marrow, duel, master_gunner, cannon, parley]
    pile: [deckhand, parrot]
    dice: [6, 3, 4]
    turns: 6

  - name: The Long Game
    origin: house
    icon: crowned-skull
    text: The best card in your hand is the last that you play.
    board: {tuesday: master_gunner, thursday: quartermaster, friday: ships_cook, saturday: bosun, sunday: deckhand}
    rival: {monday: navigator, wednesday: navigator, thursday: bosun, saturday: [master_gunner, ships_cat]}
    hand: [lookout, parley, pirate_queen, crows_nest]
    pile: [captain_marrow, powder_monkey]
    turns: 7

rivals:
  - name: Soggy Pete
    origin: house
    icon: beer-bottle
    text: Signs on anyone, and never counts the score.
    difficulty: Calm seas
    priorities: [character, bonus, nest, draw]

  - name: One-Eyed Nell
    origin: house
    icon: eyepatch
    text: Will not make port until she is ahead.
    difficulty: Choppy
    extra_cards: 1
    priorities: [finish, careful-character, bonus, attack, nest, draw]

  - name: The Dread Admiral
    origin: house
    icon: pirate-skull
    text: Sails with a full hold and an empty heart.
    difficulty: Hurricane
    extra_cards: 5
    priorities: [finish, careful-character, attack, bonus, nest, draw]
