# Theme: loud colour, a burst behind a slanted name, and the words in a speech bubble.
extends: bundled/default

palette:
  ink: "#16121f"
  paper: "#ffffff"
  parchment: "#fff4cf"
  primary: "#d81b6a"
  accent: "#ffdc2e"
  muted: "#554d66"
  card_edge: "#16121f"
  kind_blue: "#29b0f5"
  kind_red: "#ff5a4d"
  kind_gold: "#ffc21a"
  kind_green: "#35cf73"
  kind_purple: "#8a3ff0"
  kind_orange: "#ff8c21"
  kind_teal: "#1fd1c1"
  kind_pink: "#ff6fb5"
  kind_brown: "#b97a45"
  kind_grey: "#a3adbd"
  kind_lime: "#b6e62e"
  kind_black: "#464055"

styles:
  body: {font: Rubik, size: 9, line_height: 1.18}
  title: {font: Rubik Black, bold: false, size: 12, line_height: 1.06}
  heading: {font: Rubik}
  label: {font: Rubik}
  number: {font: Rubik Black, bold: false}
  flavor: {font: Rubik}

let:
  # Beside a rail of numbers, a burst would leave the name no room.
  has_burst: "{{ large_name and not card_plan.rail }}"
  has_tail: "{{ not crowding and card_plan.form != 'text' }}"

elements:
  - {id: frame, fill: card_edge}
  - id: panel
    radius: 3
    padding: "{{ 1.2 if tight else 2 }}"
    column:
      - {like: top}
      - {like: stats}
      - {like: crowded_stats}
      - {like: strip}
      - like: words
        id: bubble
        margin: "{{ '0 0 3' if has_tail }}"
        padding: 0
        radius: 4
        stroke: ink
        stroke_width: 1.8pt
        group:
          - {id: tail, if: has_tail, x: 8, bottom: -3.7, width: 7, height: 4.2, path: M8 0V100L100 0, fill: paper, stroke: ink, stroke_width: 1.8pt}
          - {id: join, if: has_tail, x: 7, bottom: 0.32, width: 10, height: 0.8, fill: paper}
          - {like: words, fill: none, padding: "{{ '0.8 1.2' if tight else '1.4 2.2' if crowding else '2 2.8' }}"}
      - {like: type_line}
      - {like: footnotes}
  - id: head
    fill: none
    group:
      - id: burst
        if: has_burst
        fill: "{{ tone | lighten(72) }}"
        stroke: ink
        stroke_width: 1.4pt
        path: >-
          M50 0L60 8L74 1L81 11L96 13L91 30L100 39L92 50L100 61L91 70L96 87L81 89L74 99L60 92L50 100
          L40 92L26 99L19 89L4 87L9 70L0 61L8 50L0 39L9 30L4 13L19 11L26 1L40 8Z
      - {id: sticker, if: large_name and not has_burst, margin: 1.2 0.8, rotate: -3, radius: 2.5, fill: "{{ tone | lighten(72) }}", stroke: ink, stroke_width: 1.4pt}
      - like: name
        size: "{{ 26 if bare else 21 if large_name else 16 if card_plan.top else 21 }}"
        rotate: "{{ -3 if large_name else 0 }}"
        color: "{{ 'ink' if large_name else on_tone }}"
        padding: "{{ '12 6' if bare else '9.5 5.5 6' if card_plan.is_over_name else '13% 5.5' if has_burst else '2 2' if large_name else '0.4 0.8' }}"
  - {id: picture, radius: 3, rotate: "{{ 0 if crowding else -2 }}", margin: 0.8 0.6, fill: ["{{ tone | lighten(82) }}", "{{ tone | lighten(55) }}"], stroke: ink, stroke_width: 1.8pt}
  - {id: icon, color: ink}
  - {id: cost, size: 15, fill: accent, stroke: ink, stroke_width: 1.6pt}
  - {id: score, size: 16, radius: 2.5, fill: ink, color: accent}
  - {id: figure, radius: 2.5, stroke: ink, stroke_width: 1.2pt, padding: 0.6 0.4 0.8}
  - {id: figure_value, font: Rubik, bold: true, size: 13}
  - {id: figure_label, size: 6}
  - {id: type_line, height: "{{ 'auto' if crowding else 5.2 }}", padding: 0.3 2, radius: 3, fill: ink, justify: center}
  - {id: mark, width: 3.2, height: 3.2, fill: "{{ tone | lighten(25) }}"}
  - {id: type, width: auto, size: 9, tracking: 0.02, fill: none, color: paper}
  - {id: tile, radius: 1.8, fill: paper, stroke: ink, stroke_width: 1.2pt}
  - {id: tile_label, size: "{{ 9 if card_plan.form == 'stats' else 6.5 }}", color: ink}
  - {id: tile_value, font: Rubik, bold: true, size: "{{ card_plan.tile_sizes[stat.name] * 0.92 }}"}
  - {id: crowded_stats, fill: paper}
