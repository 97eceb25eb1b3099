"""A value is of the wrong kind, such as words in place of a number.

The message says which kind is wanted. YAML reads text in square brackets as a list, so put
`[Action]` in quotes.

Fails:

    # cards.yaml
    - {name: Cannon, count: two}

Passes:

    # cards.yaml
    - {name: Cannon, count: 2}
"""
