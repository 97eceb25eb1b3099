"""A row of a table seems not to be a card.

A row of totals is left out, with a note. Rows with no name and little else are left out as unfinished,
with one warning. A row that only looks like a total, a title or a remark is printed, with a warning.
There is also a warning where a row is taken for the headings of a second table, or no row is headings.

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
