extends: bundled/book-cover

elements:
  - id: ground
    group: [{fill: "{{ ground }}"}, {like: rays}]
  - id: frame
    group:
      - {margin: 8, radius: 14, stroke: "{{ trim }}", stroke_width: 3.5pt, dash: 7 3}
