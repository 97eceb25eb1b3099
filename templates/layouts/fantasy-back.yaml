extends: bundled/default-back

elements:
  - id: ornament
    margin: 7
    path: M0 94V22Q2 9 34 4Q46 2 50 0Q54 2 66 4Q98 9 100 22V94Q91 94 91 100H9Q9 94 0 94Z
    fill: "{{ 'primary' | darken(42) }}"
    stroke_width: 1.4pt
  - {id: words, color: "{{ 'accent' | lighten(35) }}"}
