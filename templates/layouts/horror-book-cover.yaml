extends: bundled/book-cover

elements:
  - id: frame
    group:
      - {margin: 8, stroke: "{{ trim }}", stroke_width: 0.6pt}
