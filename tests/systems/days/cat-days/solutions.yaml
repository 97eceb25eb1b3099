# Written by `pressgang solve --update`, and replayed by `pressgang check`. Do not edit.
format: 1
challenges:
  nap_time:
    best: 22
    stars: [19, 20, 22]
    fingerprint: 5b24408dbcc7
    steps:
    - {do: draw}
    - {do: play, card: kitten, day: Thursday}
    - {do: play, card: mother_cat, day: Friday}
rivals:
  next_door: {games: 1000, competent_wins: 682, random_wins: 339, fingerprint: 394019d719d2}
