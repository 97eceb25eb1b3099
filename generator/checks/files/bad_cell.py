"""A cell holds a spreadsheet's mishap in place of a value.

An error value such as `#REF!`, or a formula that was never worked out, is an error. A date is a
warning, because spreadsheets turn `1-2` and `3/4` into dates. So is struck-out text: words struck out
within a cell are left out, and a cell that is struck out whole is printed.

Fails:

    # cards.csv
    name,score
    Cannon,#REF!

Passes:

    # cards.csv
    name,score
    Cannon,4
"""
