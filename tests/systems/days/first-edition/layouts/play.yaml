# A play card. Each kind has its own colour, and says its name for those who print in grey.
let:
  tone: "{{ {'character': 'sea', 'bonus': 'green', 'nest': 'plum'}.get(card.rules.effect, 'blood') }}"
  sky: "{{ {'character': '#8fc3c9', 'bonus': '#e8c35c', 'nest': '#c9a3cf'}.get(card.rules.effect, '#ee9a55') }}"
  water: "{{ 'teal' if card.rules.effect == 'character' else tone }}"
  glow: "#ffffff 26%"

elements:
  - {bleed: true, fill: "{{ tone | darken(18) }}"}

  - margin: 2.8
    radius: 2.4
    clip: true
    fill: parchment
    stroke: gold
    stroke_width: 0.9pt
    group:
      - y: 0
        height: 51.6
        clip: true
        fill: [paper, "{{ sky | lighten(45) }}", "{{ sky }}"]
        gradient: radial
        group:
          - {use: sunburst, width: 90, height: 90, y: -19}
          - {use: waves, bottom: 0, height: 16}
          - {icon: "{{ card.icon }}", y: 9.6, width: 32, height: 32, color: "{{ tone | darken(30) }}", halo: paper, halo_width: 0.7}

  - y: 2.3
    width: 27
    height: 5.4
    path: M 0 0 H 100 L 93 78 Q 91 100 86 100 H 14 Q 9 100 7 78 Z
    fill: "{{ tone | darken(18) }}"
    padding: 1 3 0.4
    text: "{{ card.rules.kind }}{{ ' · house' if card.origin == 'house' }}"
    style: label
    size: 6.5
    bold: true
    uppercase: true
    tracking: 0.09
    color: "{{ 'gold' | lighten(45) }}"
  - {use: doubloon, x: 2.5, y: 2.5, width: 13, height: 13}
  - {use: doubloon, right: 2.5, y: 2.5, width: 13, height: 13}

  - y: 47.9
    width: 55.5
    height: 7.4
    path: M 0 0 H 100 L 96.5 50 L 100 100 H 0 L 3.5 50 Z
    fill: "{{ 'gold' | darken(18) }}"
  - y: 46.2
    width: 45
    height: 8.4
    radius: 0.6
    fill: "{{ tone }}"
    stroke: gold
    stroke_width: 0.9pt
    padding: 0.4 2
    text: "{{ card.name }}"
    style: title
    size: 17
    tracking: 0.015
    wrap: false
    color: paper

  - y: 56.4
    bottom: 10.3
    width: 53
    column:
      - text: "{{ card.rules.wording }} {{ card.text }}"
        size: "{{ 8.5 if card.rules.die else 9.5 }}"
        min_size: 7.5
        line_height: 1.08
        align: center
        valign: middle
      - {text: "{{ card.flavor }}", style: flavor, size: 7.25, height: auto, max_height: 6, padding: 0.3 0 0.4}

  - {use: week, bottom: 4.9, width: 53.6, height: 4.6}
