challenges:
  - name: Nap Time
    board: {monday: Tabby, tuesday: [Tabby, Lap Cat, Sardine], wednesday: Tabby, saturday: Sunbather, sunday: Tabby}
    hand: [Mother Cat, Tabby, Tabby]
    pile: [Kitten]
    turns: 3
rivals:
  - {name: Next Door, priorities: [finish, attack, dump, bonus, careful-character, draw]}
