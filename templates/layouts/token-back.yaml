# Alike on every token, unless one has its own `back_text` or `back_art`. It has no rim to show drift.
drawn_for: 25mm
let:
  own: "{{ card.back_text | string }}"
elements:
  - {id: ground, bleed: true, fill: ["{{ 'primary' | lighten(16) }}", "{{ 'primary' | darken(15) }}"], gradient: radial}
  - {id: pattern, if: not card.back_art, use: default-pattern}
  - {id: art, image: "{{ card.back_art }}", bleed: true}
  - {id: emblem, if: not own and not card.back_art, icon: "{{ game.icon or 'compass' }}", margin: 5.5, color: accent}
  - id: words
    text: "{{ card.back_text }}"
    margin: 5
    style: heading
    size: "{{ 24 if own | length < 3 else 11 }}"
    min_size: 5
    line_height: 0.98
    align: center
    color: "{{ 'primary' | readable }}"
    halo: "{{ 'primary' if card.back_art }}"
