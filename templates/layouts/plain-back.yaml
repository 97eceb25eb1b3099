extends: default-back

elements:
  - {id: ground, fill: none}
  - {id: pattern, if: false}
  - {id: ornament, stroke: muted}
  - {id: emblem, color: ink}
  - {id: words, color: ink}
