# Theme: a flat block of colour, type ranged left on white, and thin rules.
extends: bundled/default

palette:
  ink: "#15171c"
  paper: "#ffffff"
  parchment: "#f2f3f5"
  primary: "#1d3fbb"
  accent: "#ffb020"
  muted: "#5b616e"
  kind_blue: "#1d55d6"
  kind_red: "#d62f26"
  kind_gold: "#ffb81f"
  kind_green: "#0e7f52"
  kind_purple: "#6b3fd1"
  kind_orange: "#ff8033"

styles:
  body: {font: Inter, size: 8.5, line_height: 1.26}
  title: {font: Inter, size: 12, line_height: 1.06, tracking: -0.015}
  heading: {font: Inter}
  label: {font: Inter}
  number: {font: Inter}
  flavor: {font: Inter, line_height: 1.2}

let:
  text_align: left
  on_panel: muted

elements:
  - {id: frame, fill: card_edge}
  - id: panel
    margin: "{{ 3.5 if crowding else 3.8 }}"
    padding: 0
    fill: none
    gap: "{{ 0.8 if crowding else 1.6 }}"
    column:
      - {id: band, if: not has_name and not pictured, height: "{{ 1.5 if crowding else 6 }}", fill: "{{ tone }}"}
      - {like: top}
      - {like: strip}
      - {like: words}
      - {like: stats}
      - {like: crowded_stats}
      - {id: rule, if: card_plan.has_type, height: 0.5, fill: "{{ tone }}"}
      - {like: type_line}
      - {like: footnotes, padding: 0}
  - id: heading
    gap: 0.6
    column: [{like: picture}, {like: head}]
  - {id: picture, radius: 0, fill: "{{ 'parchment' if card.art else tone }}"}
  - {id: icon, margin: 14% 6, color: "{{ on_tone }}"}
  - {id: head, x: "{{ 0 if pictured else card_plan.name_inset }}", radius: 0, clip: true, fill: "{{ 'none' if pictured else tone }}"}
  - {id: watermark, right: 1.5, y: 1.5, max_width: 16, max_height: 16, fill: "{{ tone | lighten(18) }}"}
  - id: name
    size: "{{ 26 if bare else 20 if large_name else 13 if card_plan.top else 20 }}"
    align: left
    valign: "{{ 'bottom' if large_name else 'middle' }}"
    color: "{{ 'ink' if pictured else on_tone }}"
    padding: "{{ '11 3 3' if bare or card_plan.is_over_name else '2 3 3' if large_name else '0.3 0' if pictured else '0.7 2' }}"
  - {id: cost, size: 16, radius: 0, fill: ink, color: paper, stroke: none}
  - {id: score, size: 16, radius: 0, fill: paper, color: ink, stroke: ink, stroke_width: 1.2pt}
  - {id: figure, radius: 0, fill: parchment, stroke: none}
  - {id: figure_value, size: 13}
  - {id: figure_label, size: 6, color: muted}
  - {id: type_line, height: "{{ 'auto' if crowding else 3.6 }}", padding: 0}
  - {id: mark, width: 3, height: 3, fill: "{{ tone | darken(0 if on_tone == palette.paper else 20) }}"}
  - {id: type, size: 8, tracking: 0.03, fill: none, color: ink}
  - {id: tile, radius: 0, fill: parchment, padding: "{{ '1.4 2.5 0.5' if card_plan.form == 'stats' else '0.7 1.2' }}"}
  - {id: tile_label, align: left, size: "{{ 8.5 if card_plan.form == 'stats' else 6 }}", color: muted}
  - {id: tile_value, align: left, size: "{{ card_plan.tile_sizes[stat.name] * 0.92 }}"}
  - {id: crowded_stats, radius: 0, align: left, fill: parchment}
  - {id: words, fill: none, padding: "{{ 0 if crowding else '1.2 0' }}", justify: start}
  - {id: text, size: "{{ card_plan.text_size * (1.15 if card_plan.is_brief and not prompt else 1) }}"}
  - {id: flavor, align: left}
