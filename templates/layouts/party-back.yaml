extends: bundled/default-back

elements:
  - {id: ground, fill: primary}
  - {id: ornament, margin: "{{ 7 if is_long or face.landscape else '20 7' }}", padding: 3, radius: 4, rotate: -6, fill: accent, stroke: ink, stroke_width: 2.4pt, gap: 2}
  - {id: emblem, height: 15, color: ink}
  - {id: words, color: ink}
  - {id: over, if: false}
  - {id: under, if: false}
