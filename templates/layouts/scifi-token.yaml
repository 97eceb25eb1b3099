extends: bundled/token

elements:
  - {id: ground, fill: hull}
  - {id: field, radius: 0, fill: parchment, stroke: "{{ tone | lighten(40) }}", stroke_width: 0.9, dash: 5 1}
