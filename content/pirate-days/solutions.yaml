# Written by `pressgang solve --update`, and replayed by `pressgang check`. Do not edit.
format: 1
challenges:
  signing_on:
    best: 22
    stars: [20, 21, 22]
    fingerprint: 9b3ca7306beb
    steps:
    - {do: play, card: master_gunner, day: Tuesday}
    - {do: play, card: ships_cook, day: Saturday}
    - {do: play, card: deckhand, day: Sunday}
  pets_first:
    best: 28
    stars: [24, 26, 28]
    fingerprint: dc6d1cba4a91
    steps:
    - {do: play, card: ships_cat, day: Friday}
    - {do: play, card: castaway, day: Sunday}
    - {do: play, card: parrot, day: Monday}
    - {do: play, card: deckhand, day: Saturday}
  elbow_room:
    best: 22
    stars: [20, 21, 22]
    fingerprint: 9c33e58fe3c4
    steps:
    - {do: play, card: castaway, day: Friday}
    - {do: play, card: ships_cook, day: Saturday}
    - {do: play, card: bosun, day: Thursday}
    - {do: play, card: pirate_queen, day: Monday}
  going_aloft:
    best: 26
    stars: [22, 24, 26]
    fingerprint: a867bc496741
    steps:
    - {do: play, card: crows_nest, day: Saturday}
    - {do: play, card: master_gunner, day: Tuesday}
    - {do: play, card: captain_marrow, day: Saturday}
    - {do: play, card: bosun, day: Friday}
  warning_shot:
    best: 19
    stars: [15, 17, 19]
    fingerprint: 765febbfa6d9
    steps:
    - {do: play, card: cannon, day: Wednesday, board: rival}
    - {do: play, card: powder_monkey, day: Tuesday}
    - {do: play, card: mutineer, day: Tuesday}
    - {do: play, card: captain_marrow, day: Saturday}
  learning_the_ropes:
    best: 29
    stars: [25, 27, 29]
    fingerprint: 8e23702df5cb
    steps:
    - {do: draw}
    - {do: draw}
    - {do: play, card: deckhand, day: Wednesday}
    - {do: play, card: old_salt, day: Wednesday}
    - {do: play, card: quartermaster, day: Thursday}
  room_for_two:
    best: 24
    stars: [20, 22, 24]
    fingerprint: 1292859555b9
    steps:
    - {do: play, card: mutineer, day: Tuesday}
    - {do: play, card: crows_nest, day: Tuesday}
    - {do: play, card: deckhand, day: Thursday}
    - {do: draw}
    - {do: play, card: ships_cat, day: Friday}
    - {do: play, card: ships_cook, day: Sunday}
  short_handed:
    best: 16
    stars: [8, 12, 16]
    fingerprint: 65b5e287d04c
    steps:
    - {do: play, card: stowaway, day: Friday, board: rival}
    - {do: play, card: press_gang, day: Wednesday, board: rival}
    - {do: play, card: pirate_queen, day: Monday}
    - {do: draw}
    - {do: play, card: master_gunner, day: Saturday}
  loaded_dice:
    best: 22
    stars: [18, 20, 22]
    fingerprint: 0a8d86cff6c2
    steps:
    - {do: draw}
    - {do: play, card: master_gunner, day: Thursday}
    - {do: play, card: x_marks_the_spot}
    - {do: place, card: x_marks_the_spot, day: Thursday}
    - {do: play, card: duel, day: Thursday, board: rival}
    - {do: play, card: captain_marrow, day: Sunday}
  a_fair_trade:
    best: 9
    stars: [1, 5, 9]
    fingerprint: b44db4f954d4
    steps:
    - {do: draw}
    - {do: play, card: castaway, day: Sunday}
    - {do: play, card: deckhand, day: Saturday}
    - {do: play, card: parley, day: Saturday, board: rival}
    - {do: play, card: bosun, day: Friday}
  friendly_fire:
    best: 30
    stars: [24, 27, 30]
    fingerprint: 0e405b79d93e
    steps:
    - {do: play, card: cannon, day: Thursday}
    - {do: play, card: castaway, day: Wednesday}
    - {do: play, card: master_gunner, day: Tuesday}
    - {do: draw}
    - {do: draw}
    - {do: play, card: first_mate, day: Thursday}
  broadside:
    best: 22
    stars: [12, 17, 22]
    fingerprint: d4a37b06b4c4
    steps:
    - {do: play, card: duel, day: Monday, board: rival}
    - {do: play, card: cannon, day: Saturday, board: rival}
    - {do: draw}
    - {do: play, card: deckhand, day: Friday}
    - {do: play, card: parley, day: Friday, board: rival}
    - {do: play, card: master_gunner, day: Tuesday}
  the_long_game:
    best: 19
    stars: [9, 14, 19]
    fingerprint: 98bb586feaed
    steps:
    - {do: play, card: crows_nest, day: Saturday}
    - {do: draw}
    - {do: play, card: captain_marrow, day: Saturday}
    - {do: draw}
    - {do: play, card: powder_monkey, day: Wednesday}
    - {do: play, card: parley, day: Wednesday, board: rival}
    - {do: play, card: pirate_queen, day: Monday}
rivals:
  soggy_pete: {games: 1000, competent_wins: 899, random_wins: 349, fingerprint: bc53dd51738c}
  one_eyed_nell: {games: 1000, competent_wins: 683, random_wins: 180, fingerprint: 578aad6d07e8}
  the_dread_admiral: {games: 1000, competent_wins: 396, random_wins: 78, fingerprint: 6366b08a108f}
