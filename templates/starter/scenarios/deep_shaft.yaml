# yaml-language-server: $schema=../.schema/scenario.json
#
# Each file in this folder is a scenario. It gets a handout, and a page in the booklet.

name: The Deep Shaft
icon: cave-entrance
summary: Richer seams, and a rope that has seen better days.
story: The old hands boarded this shaft up, and none of them will say why.
players: {min: 2, max: 4}
treasure: {set: standard}       # from coins.yaml

setup:                          # printed in the order table, sides, map, treasure, fleets, first_player
  - {step: table, text: Set up as usual.}
  - {step: treasure, text: "Deal each player one coin, face down."}
  - {step: first_player, text: Whoever was last underground starts.}

rules:
  - name: The long climb
    text: When you leave with three cards or more, roll a die before you score.

tables:                         # every result must be in exactly one row
  - name: Climbing out
    roll: d6
    rows:
      - {result: 1, text: The rope frays. Discard your best find.}
      - {result: 2-5, text: You reach daylight.}
      - {result: 6, text: Something glints in the wall. Take a coin.}

victory: The highest total of finds and coins wins.
