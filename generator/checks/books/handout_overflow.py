"""A scenario does not fit on its handout.

A handout is one page, unless its scenario gives `pages`. The type is made smaller to fit, down to 8 pt. If
that is not enough, shorten the scenario or give it another page.

Fails:

    # scenarios/calm.yaml
    name: Dead Calm
    rules: [Drift., Whistle., Row.]
    # book/style.css
    .rule { height: 200mm; }

Passes:

    # scenarios/calm.yaml
    name: Dead Calm
    rules: [Drift., Whistle., Row.]
    pages: 2
"""
