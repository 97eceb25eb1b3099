extends: bundled/book-cover

elements:
  - id: ground
    group: [{fill: "{{ ground }}"}, {like: rays}]
  - id: frame
    group:
      - {margin: 8, radius: 7, stroke: "{{ trim }}", stroke_width: 5pt}
