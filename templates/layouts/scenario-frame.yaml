# What both sides of a solo card share: a coloured border, a heading and a parchment panel.
# The layouts that extend it set `title`, `kicker` and `emblem`, and fill `body`.
drawn_for: jumbo
let:
  tint: "{{ 'ink' if ink == 'low' else scenario.color }}"
  band: "{{ 'white' if ink == 'low' else scenario.color }}"
  on_band: "{{ band | readable }}"
  panel: "{{ 'white' if ink == 'low' else 'paper' }}"
styles:
  solo-text: {font: Alegreya, size: 8, min_size: 7, color: ink, line_height: 1.12}
