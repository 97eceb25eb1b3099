# Zigzags.
let:
  # A cell's width and height, in hundredths of the face's.
  w: 25.0
  h: "{{ w * face.width / face.height }}"
  cells: "{{ range([(100 / h) | int + 2, 60] | min * 5) }}"
elements:
  - id: zigzags
    if: ink == 'full'
    bleed: true
    fill: black 11%
    path: >-
      {% for cell in cells %}{% set row = cell // 5 %}{% set x, y = cell % 5 * w, row * h %}
      M{{ x }} {{ y }}l{{ w / 2 }} {{ -h / 2.5 }}l{{ w / 2 }} {{ h / 2.5 }}v{{ h / 2 }}l{{ -w / 2 }} {{ -h / 2.5 }}l{{ -w / 2 }} {{ h / 2.5 }}Z{% endfor %}
