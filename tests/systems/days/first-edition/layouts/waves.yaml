# Three bands of sea that fill their box. Whoever uses it sets `water`.
elements:
  - for: band in range(3)
    x: "{{ -4 - 5 * band }}%"
    y: "{{ 27 * band }}%"
    width: 126%
    height: 100%
    fill: "{{ water | lighten(36 - 18 * band) }}"
    stroke: "{{ water | lighten(78 - 14 * band) }}"
    stroke_width: 0.6pt
    path: >-
      M 0 130 V 0 {% for crest in range(8) %} c 2 30 10.5 30 12.5 0 {% endfor %} V 130 Z
