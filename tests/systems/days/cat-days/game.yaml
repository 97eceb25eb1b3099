title: Cat Days
icon: cat
players: {min: 2, max: 3, per_box: 3}
days: {hand: 3, character: cat, boards: week}
decks:
  week: {size: mini}
