# Sea runs off every edge and the medallion stands well inside, so 2 mm of drift does not show.
let:
  ground: sea
  emblem: pirate-skull

elements:
  - {bleed: true, fill: ["{{ ground | lighten(12) }}", "{{ ground | darken(30) }}"], gradient: radial}
  - if: ink == "full"
    for: line in range(24)
    x: "{{ -8 - 3.5 * (line % 2) }}"
    y: "{{ line * 4 - 3.5 }}"
    width: 84
    height: 2.4
    stroke: paper 13%
    stroke_width: 0.6pt
    path: >-
      M 0 0 {% for crest in range(12) %} c 1.4 100 6.93 100 8.33 0 {% endfor %}

  - y: 9
    width: 49
    height: 49
    group:
      - {rotate: 45, margin: 3.5, fill: "{{ 'gold' | darken(30) }}", path: M 50 0 L 62 38 L 100 50 L 62 62 L 50 100 L 38 62 L 0 50 L 38 38 Z}
      - {fill: gold, path: M 50 0 L 62 38 L 100 50 L 62 62 L 50 100 L 38 62 L 0 50 L 38 38 Z}
      - {fill: "{{ 'gold' | lighten(45) }}", path: M 50 0 L 62 38 L 50 50 Z M 100 50 L 62 62 L 50 50 Z M 50 100 L 38 62 L 50 50 Z M 0 50 L 38 38 L 50 50 Z}
      - {shape: circle, margin: 9, fill: "{{ ground | darken(35) }}", stroke: gold, stroke_width: 1.6pt}
      - {shape: circle, margin: 10.5, stroke: gold, stroke_width: 0.5pt, dash: 0.6pt 1.4pt}
      - {icon: "{{ emblem }}", margin: 14.2, color: parchment}

  - y: 60.5
    width: 48
    height: 13
    text: "{{ game.title }}"
    style: title
    size: 30
    wrap: false
    color: "{{ 'gold' | lighten(25) }}"
  - {y: 74, width: 26, height: 1.6, fill: gold, path: M 0 50 L 45 35 L 50 0 L 55 35 L 100 50 L 55 65 L 50 100 L 45 65 Z}
