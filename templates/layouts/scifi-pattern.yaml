# A honeycomb of light.
let:
  # A cell's width and height, in hundredths of the face's.
  w: 16.67
  h: "{{ w * face.width / face.height }}"
  cells: "{{ range([(100 / h) | int + 2, 60] | min * 7) }}"
elements:
  - id: honeycomb
    if: ink == 'full'
    bleed: true
    stroke: accent 16%
    stroke_width: 0.6pt
    path: >-
      {% for cell in cells %}{% set row = cell // 7 %}{% set x, y = (cell % 7 + row % 2 / 2) * w, row * h %}
      M{{ x - w / 2 }} {{ y + h / 3 }}v{{ -h / 1.5 }}l{{ w / 2 }} {{ -h / 3 }}l{{ w / 2 }} {{ h / 3 }}{% endfor %}
