extends: bundled/token

elements:
  - {id: field, radius: 3, stroke: ink, stroke_width: 0.7}
