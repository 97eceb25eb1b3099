# Spots.
let:
  # A cell's width and height, in hundredths of the face's.
  w: 20.0
  h: "{{ w * face.width / face.height }}"
  cells: "{{ range([(100 / h) | int + 2, 60] | min * 6) }}"
elements:
  - id: spots
    if: ink == 'full'
    bleed: true
    fill: white 11%
    path: >-
      {% for cell in cells %}{% set row = cell // 6 %}{% set x, y = (cell % 6 + row % 2 / 2) * w, row * h %}
      M{{ x - w / 5 }} {{ y }}a{{ w / 5 }} {{ h / 5 }} 0 0 0 {{ w / 2.5 }} 0a{{ w / 5 }} {{ h / 5 }} 0 0 0 {{ -w / 2.5 }} 0Z{% endfor %}
