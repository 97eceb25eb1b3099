# yaml-language-server: $schema=.schema/game.json
#
# A small game to change into your own. While you edit, `pressgang preview` shows each save.
# `pressgang build` writes the PDFs. Delete rules.md, scenarios/ and coins.yaml if you need none.
format: 1
title: My Game
subtitle: Dig for gems, and get out before the roof comes down
icon: mining                    # any name from game-icons.net
players: {min: 2, max: 4}

# Colours that layouts, tokens and the booklet share. A code that starts with # needs quotes.
palette:
  primary: "#33306b"
  accent: "#e0a93b"
  danger: "#9c2f2a"
  tool: "#25685c"

decks:
  cards:                        # read from cards.yaml; cards.csv or cards.xlsx would do as well
    size: poker                 # or bridge, mini, tarot, square, jumbo, 63 x 88 mm
    layout: card                # layouts/card.yaml
    # expect: 18                # with this line, any other number of cards is an error

# Rules of your own, which every build checks. Delete this one if your cards have no score.
checks:
  - each: cards
    assert: card.score <= 9
    message: No card may score above 9.

# Lasting choices for `pressgang build`.
print:
  paper: a4                     # or letter
  revision_mark: false          # true prints a tiny code that tells stale cards from new ones
