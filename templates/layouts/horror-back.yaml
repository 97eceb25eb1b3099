extends: bundled/default-back

elements:
  - {id: ground, fill: ["{{ 'primary' | lighten(10) }}", card_edge]}
  - {id: ornament, margin: "{{ 7 if is_long or face.landscape else '11 6' }}", padding: 7 6, shape: ellipse, fill: card_edge, stroke_width: 1.2pt}
  - {id: words, size: "{{ 11 if is_long else 30 }}", line_height: 0.95}
