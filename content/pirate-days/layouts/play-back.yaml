# Sea runs off every edge and the emblem stands well inside, so 2 mm of drift does not show.
let:
  ground: sea
  disc: "#b52f30"
  picture: jolly_roger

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

  - if: ink == "full"
    y: 10
    width: 47
    height: 47
    group:
      - {shape: circle, fill: gold, stroke: ink, stroke_width: 1.2pt}
      - {shape: circle, margin: 1, stroke: "{{ 'gold' | darken(40) }}", stroke_width: 0.8pt, dash: 0.8pt 2pt}
      - {shape: circle, margin: 2, fill: ["{{ disc | lighten(25) }}", "{{ disc }}"], gradient: radial, stroke: ink, stroke_width: 1.2pt}
  - {use: pictures, y: 12.5, width: 56, height: 42, let: {emblem: "{{ game.icon }}"}}

  - y: 60.5
    width: 50
    height: 13
    text: "{{ game.title }}"
    style: title
    size: 31
    wrap: false
    color: "{{ 'gold' | lighten(25) }}"
  - {y: 74.6, width: 26, height: 1.6, fill: gold, path: M 0 50 L 45 35 L 50 0 L 55 35 L 100 50 L 55 65 L 50 100 L 45 65 Z}
