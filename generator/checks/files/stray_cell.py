"""A cell is under no heading, or seems to be under the wrong one.

In CSV this is usually a comma in unquoted text, which shifts the rest of the row. That is an error,
unless the space after the comma shows where the text runs on. It is a warning too for a column with an
empty heading, and for a pasted picture that is no card's art. In a table of rules.md it is an error.

Fails:

    # cards.csv
    name,text
    Cannon,Aim, then fire.

Passes:

    # cards.csv
    name,text
    Cannon,"Aim, then fire."
"""
