"""A row of a table seems not to be a card.

A last row that sums the counts is left out, with a note. A row that only looks like a total or a
remark is printed, with a warning. Anything above the headings is passed over.

Fails:

    # cards.csv
    name,count
    Cannon,2
    Pistol,3
    Total,5

Passes:

    # cards.csv
    name,count
    Cannon,2
    Pistol,3
"""
