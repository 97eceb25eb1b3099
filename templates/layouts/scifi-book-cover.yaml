extends: bundled/book-cover

elements:
  - id: frame
    group:
      - {margin: 8, path: M0 0H88L100 8.5V100H12L0 91.5Z, stroke: "{{ trim }}", stroke_width: 1.4pt}
