extends: bundled/default-back

elements:
  - {id: ground, fill: [primary, card_edge]}
  - {id: ornament, margin: "{{ 7 if is_long or face.landscape else '17 6.5' }}", path: M0 0H88L100 11V100H12L0 89Z, fill: card_edge, stroke_width: 1.1pt}
  - {id: words, tracking: 0.04}
  - {id: over, shape: rect, width: 16, height: 0.8}
  - {id: under, shape: rect, width: 16, height: 0.8}
