"""A YAML, JSON or CSV file cannot be parsed.

In YAML the usual cause is punctuation in unquoted text: a colon followed by a space, or a first
character such as `*`, `{`, `[`, `@` or a quotation mark. Put the text in quotes. Pressgang mends the
line in memory and reads on, so one run names every such line.

Fails:

    # cards.yaml
    - name: Parley
      text: Choose one: draw or pass.

Passes:

    # cards.yaml
    - name: Parley
      text: "Choose one: draw or pass."
"""
