# A play card. Each kind has its own colour, and says its name for those who print in grey.
extends: frame

let:
  tone: "{{ {'character': 'sea', 'bonus': 'green', 'nest': 'plum'}.get(card.rules.effect, 'blood') }}"
  words: "{{ card.rules.wording }} {{ card.text }}"

elements:
  - id: panel
    group:
      - {y: 0, height: 8.4, fill: "{{ tone }}"}
      - {use: window, y: 8.4, height: 43.425}

  # A stack shows only the top of each card, so the name and score are there.
  - text: >-
      {{ card.name | replace("'", "’") }}
    style: title
    size: 17
    wrap: false
    color: paper
    y: 3.3
    width: 34.6
    height: 7.6
  - {id: coin, use: doubloon, x: 2.2, y: 2.2, width: 11.6, height: 11.6}
  - {use: doubloon, right: 2.2, y: 2.2, width: 11.6, height: 11.6}

  - y: 52.7
    width: auto
    height: 3.9
    radius: 1.95
    fill: "{{ tone }}"
    stroke: gold
    stroke_width: 0.7pt
    padding: 0.3 2.4 0.3 1.8
    gap: 1
    row:
      - {icon: "{{ card.icon }}", width: 2.9, color: "{{ 'gold' | lighten(45) }}"}
      - {text: "{{ card.rules.kind }}", style: label, size: 6.5, bold: true, uppercase: true, tracking: 0.09, width: auto, color: "{{ 'gold' | lighten(45) }}"}
  - text: "{{ 'House card' if card.origin == 'house' else '<house>house rule</house>' if '</house>' in words }}"
    style: small
    y: 54.9
    right: 4.4
    width: 14
    height: 2.6

  - y: 57.2
    bottom: 10.3
    width: 54
    column:
      - text: "{{ card.rules.wording }} {{ card.text }}"
        size: "{{ 8.5 if card.rules.die else 10.5 if words | length < 90 else 9.5 }}"
        min_size: 7.5
        line_height: 1.08
        align: center
        valign: middle
      - {text: "{{ card.flavor }}", style: flavor, size: 7.25, height: auto, max_height: 6, padding: 0.3 0 0.4}

  - {id: strip, use: week, bottom: 4.9, width: 53.6, height: 4.6}
