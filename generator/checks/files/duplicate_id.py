"""Two cards of a deck, two coin sets or two scenarios have one id.

Look-ups and file names go by id, so each must be distinct. Cards that only share a name are fine:
they become `cannon` and `cannon_2`. In a spreadsheet, an `ID` column with repeats is printed as a figure.

Fails:

    # cards.yaml
    - {id: gun, name: Cannon}
    - {id: gun, name: Pistol}

Passes:

    # cards.yaml
    - {id: cannon, name: Cannon}
    - {id: pistol, name: Pistol}
"""
