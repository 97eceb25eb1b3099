"""A link in rules.md leads nowhere.

A cross-reference names a heading by its words in lower case, joined by hyphens; or a scenario by its id; or
a card in the card reference as `card-<id>`. Any other link must be a web address, since a printed booklet
cannot lead to another file.

Fails:

    # rules.md
    Count up, as in [the scoring rules](#scores).

    Scoring
    =======

Passes:

    # rules.md
    Count up, as in [the scoring rules](#scoring).

    Scoring
    =======
"""
