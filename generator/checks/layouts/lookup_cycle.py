"""Look-ups lead round in a circle.

Write the value itself in one of the fields.

Fails:

    # cards.yaml
    - {name: Hen, score: "{{ cards.egg.score }}"}
    - {name: Egg, score: "{{ cards.hen.score }}"}

Passes:

    # cards.yaml
    - {name: Hen, score: "{{ cards.egg.score }}"}
    - {name: Egg, score: 2}
"""
