# A lattice of gold.
let:
  # A cell's width and height, in hundredths of the face's.
  w: 20.0
  h: "{{ w * face.width / face.height }}"
  cells: "{{ range([(100 / h) | int + 2, 60] | min * 6) }}"
elements:
  - id: lattice
    if: ink == 'full'
    bleed: true
    stroke: accent 14%
    stroke_width: 0.7pt
    path: >-
      {% for cell in cells %}{% set row = cell // 6 %}{% set x, y = (cell % 6 + row % 2 / 2) * w, row * h %}
      M{{ x }} {{ y - h }}l{{ w / 2 }} {{ h }}l{{ -w / 2 }} {{ h }}l{{ -w / 2 }} {{ -h }}Z{% endfor %}
