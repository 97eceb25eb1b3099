"""A note of how a cards file was read, where anything was guessed or left out.

It gives the number of cards, the column that each field was taken from, and the rows, sheets and
columns that are not printed. `--column`, `--sheet` and `--size`, or the deck's `columns`, `sheet` and
`size`, change the reading. `pressgang init DIR --from FILE` writes the guesses down.

Fails:

    # cards.csv
    Nom,Quantité,Effet
    Renard,3,Piochez une carte.

Passes:

    # game.yaml
    decks:
      cards:
        columns: {name: Nom, count: Quantité, text: Effet}
"""
