"""A cell is under no heading.

In CSV this is usually a comma in unquoted text, which shifts the rest of the row, and is an error.
A column with an empty heading is a warning.

Fails:

    # cards.csv
    name,text
    Cannon,Aim, then fire.

Passes:

    # cards.csv
    name,text
    Cannon,"Aim, then fire."
"""
