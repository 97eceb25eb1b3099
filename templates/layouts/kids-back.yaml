extends: bundled/default-back

elements:
  - {id: ground, fill: "{{ 'primary' | lighten(14) }}"}
  - {id: ornament, margin: "{{ 7 if is_long or face.landscape else '16 6' }}", padding: 5, radius: 18, fill: paper, stroke_width: 1.6, gap: 2}
  - {id: emblem, height: 19, color: primary}
  - {id: words, color: "{{ 'primary' | darken(15) }}"}
  - {id: over, shape: star, width: 7, height: 7}
  - {id: under, if: false}
