# Darkness that closes in, and a cobweb.
elements:
  - {id: gloom, if: ink == 'full', bleed: true, fill: black 30%}
  - id: web
    if: ink == 'full'
    bleed: true
    stroke: white 13%
    stroke_width: 0.6pt
    path: >-
      {% for x, y, way in ((0, 0, 1), (100, 100, -1)) %}
      {% set rays = ((10, 0), (9, 2.6), (6.6, 5.2), (3.4, 6.9), (0, 7.4)) %}
      {% for across, down in rays %}M{{ x }} {{ y }}l{{ 7 * way * across }} {{ 7 * way * down }}{% endfor %}
      {% for ring in (1.3, 2.5, 3.8, 5, 6.2) %}{% set far = ring * way %}M{{ x + 10 * far }} {{ y }}
      {% for across, down in rays[1:] %}{% set before = rays[loop.index0] %}
      Q{{ x + 0.43 * far * (across + before[0]) }} {{ y + 0.43 * far * (down + before[1]) }}
      {{ x + far * across }} {{ y + far * down }}{% endfor %}{% endfor %}{% endfor %}
