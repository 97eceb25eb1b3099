# Nothing lies near the cut, so a back that drifts a little still looks right.
drawn_for: poker

let:
  is_long: "{{ card.back_text | string | length > 60 }}"

elements:
  - {id: ground, bleed: true, fill: ["{{ 'primary' | lighten(14) }}", "{{ 'primary' | darken(25) }}"], gradient: radial}
  - {id: pattern, if: not card.back_art, use: default-pattern}
  - {id: art, image: "{{ card.back_art }}", bleed: true}
  - id: ornament
    if: not card.back_art
    margin: 6.5
    radius: 2.5
    stroke: accent
    stroke_width: 0.8pt
    padding: 4
    gap: 3.5
    justify: center
    column:
      - {id: emblem, icon: "{{ game.icon }}", height: 22, color: accent}
      - {id: over, if: not game.icon, shape: diamond, width: 3, height: 3, fill: accent}
      - id: words
        text: "{{ card.back_text | string or game.title | plain }}"
        style: title
        size: "{{ 10 if is_long else 24 }}"
        line_height: 1.1
        color: "{{ 'primary' | readable }}"
        height: auto
      - {id: under, shape: diamond, width: 3, height: 3, fill: accent}
  - id: caption
    if: card.back_art
    text: "{{ card.back_text }}"
    style: title
    margin: 6.5
    bottom: 0
    height: auto
    padding: 2
    radius: 2
    fill: paper
