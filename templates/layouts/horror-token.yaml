extends: bundled/token

elements:
  - {id: ground, fill: card_edge}
  - {id: field, radius: 0, fill: [paper, parchment], gradient: radial, stroke: "{{ tone | lighten(8) }}", stroke_width: 0.9}
