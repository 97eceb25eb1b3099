# The deck that `pressgang themes` shows when it is given none.
title: Hollow Vale
icon: oak-leaf

decks:
  cards: {icons: auto}
  tokens: {icons: auto}
