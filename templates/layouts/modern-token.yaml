extends: bundled/token

elements:
  - {id: field, radius: 0, stroke: none}
