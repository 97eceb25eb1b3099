"""The input is past one of Pressgang's limits.

The limits are far above real use, so this usually points to another mistake, such as a column of ids
read as counts. The message names the limit.

Fails:

    # cards.csv
    name,count
    Cannon,174430

Passes:

    # cards.csv
    name,serial
    Cannon,174430
"""
