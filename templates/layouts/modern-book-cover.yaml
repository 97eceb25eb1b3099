extends: bundled/book-cover

elements:
  - id: ground
    group: [{fill: "{{ ground }}"}, {like: rays}]
  - id: frame
    group:
      - {x: 15, y: 12, width: 24, height: 2, fill: "{{ trim }}"}
