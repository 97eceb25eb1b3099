# Theme: soft colours, a round picture over rolling hills, and big friendly letters.
extends: bundled/default

palette:
  ink: "#33304d"
  paper: "#ffffff"
  parchment: "#fff6dc"
  primary: "#1877b8"
  accent: "#ffd24a"
  muted: "#5f5c7a"
  kind_blue: "#3fa9ec"
  kind_red: "#f26b5e"
  kind_gold: "#fcc130"
  kind_green: "#56bd63"
  kind_purple: "#a680e6"
  kind_orange: "#fa9a3c"
  kind_teal: "#35c2bb"
  kind_pink: "#f584b9"
  kind_brown: "#bf8d5e"
  kind_grey: "#9aa7b8"
  kind_lime: "#acd145"
  kind_black: "#5b5875"

styles:
  body: {font: Nunito, size: 9.5, line_height: 1.18}
  title: {font: Balsamiq Sans, line_height: 1.05}
  heading: {font: Nunito}
  label: {font: Nunito}
  number: {font: Balsamiq Sans}
  flavor: {font: Nunito}

let:
  deep: "{{ tone | darken(30 if tone | readable == palette.paper else 52) }}"
  tint: "{{ tone | lighten(80) }}"
  on_panel: ink
  # Beside a rail of numbers, a cloud would leave the name no room.
  has_cloud: "{{ large_name and not card_plan.rail }}"
  cloud: >-
    M18 96C2 96 -3 70 8 58C-2 42 6 18 22 22C24 2 46 -3 54 12C64 -2 86 6 84 26C100 26 104 48 94 58C104 72 98 97 80 94
    C70 102 58 99 52 94C44 102 26 102 18 96Z

elements:
  - {id: frame, fill: card_edge}
  - id: panel
    radius: 6
    padding: 0
    clip: true
    fill: ["{{ tone | lighten(62) }}", "{{ tint }}"]
    stroke: "{{ tone }}"
    stroke_width: 1.3
    group:
      - {id: far_hill, if: ink == 'full', bottom: 0, height: 58%, path: M0 14Q24 -6 52 9T100 3V100H0Z, fill: "{{ tone | lighten(55) }}"}
      - {id: near_hill, if: ink == 'full', bottom: 0, height: 30%, path: M0 10Q30 34 60 12T100 16V100H0Z, fill: "{{ tone | lighten(38) }}"}
      - id: contents
        aside: "{{ card_plan.aside }}"
        padding: "{{ 1.4 if tight else 2.4 }}"
        gap: "{{ 0.6 if crowding else 1.2 }}"
        column:
          - {like: top}
          - {like: type_line}
          - {like: stats}
          - {like: crowded_stats}
          - {like: strip}
          - {like: words}
          - {like: footnotes, padding: 0 2}
  - id: heading
    gap: 0
    column: [{like: picture}, {like: head}]
  - id: picture
    shape: "{{ 'rect' if card.art or crowding else 'circle' }}"
    radius: 4.5
    fill: paper
    stroke: "{{ tone }}"
    stroke_width: 1
  - {id: icon, margin: 17% 8, color: "{{ tone | darken(18) }}"}
  - id: head
    x: "{{ 0 if pictured else card_plan.name_inset }}"
    margin: "{{ '1.2 0 0' if card.art else '-1.5 0 0' if pictured }}"
    path: "{{ cloud if has_cloud }}"
    radius: 5
    fill: paper
  - {id: watermark, if: false}
  - id: name
    size: "{{ 26 if bare else 21 if large_name else 15 if card_plan.top else 22 }}"
    color: "{{ deep }}"
    padding: "{{ '13 5' if bare else '9.5 5 4' if card_plan.is_over_name else '15% 5 8%' if has_cloud else '1.5 2' if large_name else '0.7 2.8' }}"
  - {id: cost, size: 17, fill: accent, stroke: paper, stroke_width: 1.6pt}
  - {id: score, radius: 3.4, size: 17, fill: "{{ deep }}", stroke: paper, stroke_width: 1.6pt}
  - {id: figure, radius: 3, stroke: "{{ tone }}", stroke_width: 1pt, padding: 0.7 0.4 0.9}
  - {id: figure_value, size: 14, color: "{{ deep }}"}
  - {id: figure_label, size: 6}
  - {id: type_line, justify: center}
  - {id: mark, fill: "{{ deep }}"}
  - {id: type, width: auto, size: 10, fill: none, color: ink}
  - {id: tile, radius: 2, fill: paper}
  - {id: crowded_stats, radius: 2.5, fill: paper}
  - {id: words, radius: 4}
