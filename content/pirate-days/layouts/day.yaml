# A day card: a berth on the ship. Timber, so that an empty day stands out among the pirates.
extends: frame

let:
  tone: "#5a3719"

elements:
  - id: panel
    fill: "{{ tone }}"
    group:
      - if: ink == "full"
        for: plank in range(6)
        y: "{{ plank * 14.5 }}"
        height: 14.5
        fill: "{{ ['#82502c', '#744224', '#8b5731'][plank % 3] }}"
        stroke: "{{ tone }}"
        stroke_width: 0.5pt
      - {use: window, y: 14.6, height: 43.425}

  - y: 4.3
    width: 53.6
    height: 11.4
    path: M 0 0 H 100 L 96 50 L 100 100 H 0 L 4 50 Z
    fill: parchment
    stroke: ink
    stroke_width: 0.9pt
    padding: 0 4 0.8
    text: "{{ card.name }}"
    style: title
    size: 27
    wrap: false

  - {text: "{{ card.flavor }}", style: flavor, size: 12, color: paper, y: "{{ 62.6 if card.rules.roll else 65.4 }}", width: 51, height: 6.4}
  - if: card.rules.roll
    text: "<house>X Marks the Spot lands here on a **{{ card.rules.roll }}**.</house>"
    size: 9
    color: paper
    align: center
    valign: middle
    wrap: false
    y: 69
    width: 53
    height: 5.4

  - {use: week, bottom: 4.4, width: 54.8, height: 6.6, padding: 1, radius: 1.5, fill: parchment}
