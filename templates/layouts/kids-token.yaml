extends: bundled/token

elements:
  - {id: field, radius: 4, stroke: "{{ tone | lighten(60) }}", stroke_width: 0.9}
