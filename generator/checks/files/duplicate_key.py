"""A key or a column is given twice.

Other tools keep the last value and say nothing. Keep one. If a second `name:` starts another card,
it lacks its `- `. In a table both columns are read, with a warning, unless they are counts that differ.

Fails:

    # cards.yaml
    - name: Cannon
      score: 2
      score: 3

Passes:

    # cards.yaml
    - name: Cannon
      score: 3
"""
