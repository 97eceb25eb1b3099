extends: bundled/default-back

elements:
  - {id: ground, fill: primary}
  - {id: ornament, padding: 1, stroke: none, justify: end, gap: 3}
  - {id: emblem, x: 0, width: 15, height: 15}
  - {id: words, align: left}
  - {id: over, if: false}
  - {id: under, shape: rect, x: 0, width: 12, height: 1.2}
