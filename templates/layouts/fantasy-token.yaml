extends: bundled/token

elements:
  - {id: ground, fill: "{{ shade | darken(35) }}"}
  - {id: field, fill: [paper, parchment], gradient: radial, stroke_width: 0.7}
