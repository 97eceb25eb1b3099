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

  - y: 63.6
    width: 51
    height: 11
    gap: 2.4
    justify: center
    row:
      # Which face picks which day is a house rule.
      - if: card.rules.roll
        width: 13
        column:
          - text: "<house>:dice-six-faces-{{ ['one', 'two', 'three', 'four', 'five', 'six'][card.rules.roll - 1] }}:</house>"
            size: 18
            color: paper
            align: center
            valign: middle
            line_height: 1
          - {text: house rule, style: small, color: paper, align: center, height: 2.6}
      - {text: "{{ card.flavor }}", style: flavor, size: 12, color: paper, width: auto}

  - {use: week, bottom: 4.4, width: 54.8, height: 6.6, padding: 1, radius: 1.5, fill: parchment}
