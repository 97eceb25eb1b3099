# A hand of the box's own cards.
elements:
  - id: cards
    for: sample in box.samples
    let: {spread: "{{ loop.index0 - (loop.length - 1) / 2 }}"}
    x: "{{ 25 + 22 * spread }}%"
    y: "{{ 4 + 5 * spread | abs }}%"
    width: 50%
    height: 87%
    rotate: "{{ 9 * spread }}"
    draw: "{{ sample }}"
