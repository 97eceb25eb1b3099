"""A card's field is one slip away from a field that means something.

`quanity` would print one copy and a stat called Quanity. The name is compared with the standard
fields, their other headings, and the fields that the deck's other cards have. It is a warning, since
any name is allowed, but an error where it leaves a card without a name or a deck short of its `expect`.

Fails:

    # cards.csv
    name,quanity
    Cannon,3

Passes:

    # cards.csv
    name,quantity
    Cannon,3
"""
