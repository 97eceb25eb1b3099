# Theme: loud colour, a burst behind a slanted headline, and the words in a speech bubble.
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
          - {id: tail, if: has_tail, x: 16%, bottom: -3.7, width: 7, height: 4.2, path: M8 0V100L100 0, fill: paper, stroke: ink, stroke_width: 1.8pt}
          - {id: join, if: has_tail, x: 12%, bottom: 0.33, width: 12, height: 0.7, fill: paper}
          - {like: words, fill: none}
      - {like: type_line}
      - {like: footnotes}
  - id: head
    fill: none
    group:
      - id: burst
        if: large_name
        fill: "{{ tone | lighten(38) }}"
        path: >-
          M50 0L58 17L74 4L75 24L96 17L86 37L100 48L86 59L97 80L76 76L74 97L59 83L49 100L41 82L24 96L24 75L3 81L14 60
          L0 49L15 39L4 18L25 24L27 3L42 17Z
      - like: name
        size: "{{ 26 if bare else 21 if large_name else 14 }}"
        uppercase: true
        rotate: "{{ -4 if large_name else 0 }}"
        color: paper
        halo: ink
        halo_width: "{{ '1.9pt' if large_name else '1.3pt' }}"
        padding: "{{ '11 1.5' if bare else '2 1.5' if large_name else '0.4 0.8' }}"
  - {id: picture, radius: 3, rotate: "{{ 0 if crowding else -2 }}", margin: 0.4 0.6, fill: ["{{ tone | lighten(82) }}", "{{ tone | lighten(55) }}"], stroke: ink, stroke_width: 1.8pt}
  - {id: icon, color: ink}
  - {id: cost, size: 15, fill: accent, stroke: ink, stroke_width: 1.6pt}
  - {id: score, size: 16, radius: 2.5, fill: ink, color: accent}
  - {id: figure, radius: 2.5, stroke: ink, stroke_width: 1.2pt, padding: 0.6 0.4 0.8}
  - {id: figure_value, font: Rubik, bold: true, size: 13}
  - {id: figure_label, size: 6}
  - {id: type_line, height: "{{ 'auto' if crowding else 6 }}", padding: 0.3 2, radius: 3, fill: ink, justify: center}
  - {id: mark, width: 3.2, height: 3.2, fill: "{{ tone | lighten(25) }}"}
  - {id: type, width: auto, size: 8.5, uppercase: true, tracking: 0.05, fill: none, color: paper}
  - {id: tile, radius: 2.5, fill: paper, stroke: ink, stroke_width: 1.2pt}
  - {id: tile_label, size: "{{ 9 if card_plan.form == 'stats' else 6.5 }}", color: ink}
  - {id: tile_value, font: Rubik, bold: true, size: "{{ 28 if card_plan.form == 'stats' else 10 }}"}
  - {id: crowded_stats, fill: paper}
