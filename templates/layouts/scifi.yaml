# Theme: a console of cut corners and lit edges, with readouts along its foot.
extends: bundled/default

palette:
  ink: "#0f1a2a"
  paper: "#ffffff"
  parchment: "#e6eef5"
  primary: "#123a5c"
  accent: "#4fd6ee"
  muted: "#47586c"
  card_edge: "#070c15"
  hull: "#111d30"
  kind_blue: "#1e66d0"
  kind_red: "#cc2f3d"
  kind_green: "#12804f"
  kind_purple: "#7a45d6"
  kind_pink: "#c72c8b"

styles:
  body: {font: Exo 2, size: 9, line_height: 1.2}
  title: {font: Russo One, bold: false, size: 12, line_height: 1.08}
  heading: {font: Exo 2}
  label: {font: Exo 2}
  number: {font: Russo One, bold: false}
  flavor: {font: Exo 2}

let:
  glow: "{{ tone | lighten(50 if tone | readable == palette.paper else 15) }}"
  on_panel: "{{ tone | lighten(50) }}"
  # A light colour would darken to mud, so its screens are lit in the hull's.
  screen: "{{ tone | darken(25) if tone | readable == palette.paper else 'hull' | lighten(14) }}"
  lit: "{{ tone | lighten(72) if tone | readable == palette.paper else tone }}"
  key: M0 0H78L100 22V100H22L0 78Z
  grid: >-
    M0 20H100M0 40H100M0 60H100M0 80H100M12.5 0V100M25 0V100M37.5 0V100M50 0V100M62.5 0V100M75 0V100M87.5 0V100

elements:
  - {id: frame, fill: card_edge}
  - id: panel
    path: M0 0H92L100 5.5V38L98.6 39V61L100 62V100H6L0 95.9V62L1.4 61V39L0 38Z
    padding: "{{ 1.2 if tight else '2 2.2 2.6' }}"
    fill: hull
    stroke: "{{ glow }}"
    stroke_width: 0.9pt
    column:
      - {like: top}
      - {like: type_line}
      - {like: strip}
      - {like: words}
      - {like: stats}
      - {like: crowded_stats}
      - {like: footnotes}
  - id: head
    path: "{{ 'M0 0H92L100 9V100H8L0 91Z' if large_name else 'M0 0H92L100 40V100H0Z' }}"
    fill: "{{ [screen, 'card_edge'] if large_name else tone }}"
    gradient: 60
    stroke: "{{ glow if large_name else 'none' }}"
    clip: true
    group:
      - {id: head_grid, if: large_name, path: "{{ grid }}", stroke: white 12%, stroke_width: 0.4pt}
      - {like: watermark, fill: none, stroke: "{{ lit }}", opacity: 0.28, stroke_width: 1.6pt}
      - like: name
        size: "{{ 24 if bare else 20 if large_name else 13 if card_plan.top else 18 }}"
        align: left
        padding: "{{ '11 3' if bare else '10 3 3' if card_plan.is_over_name else '2 3' if large_name else '0.7 3.5 0.7 2' }}"
        color: "{{ 'paper' if large_name else on_tone }}"
  - id: picture
    path: M0 0H100V88L91 100H0Z
    # Art may be dark lines on nothing.
    fill: "{{ ['parchment', glow] if card.art else [screen, 'card_edge'] }}"
    stroke: "{{ glow }}"
    group:
      - {id: picture_grid, if: not card.art, path: "{{ grid }}", stroke: white 12%, stroke_width: 0.4pt}
      - {like: art}
      - {like: icon, color: "{{ lit }}"}
      - {like: badge, right: 3}
  - {id: cost, path: M24 0H76L100 50L76 100H24L0 50Z, size: 15, padding: 0 1.4, fill: accent, stroke: none}
  - {id: score, path: "{{ key }}", size: 15, fill: paper, color: ink}
  - {id: figure, path: M0 0H78L100 22V100H0Z, fill: card_edge, stroke: "{{ glow }}"}
  - {id: figure_value, size: 12, color: paper}
  - {id: figure_label, size: 6, color: "{{ glow }}"}
  - {id: type_line, padding: 0 0.4}
  - {id: mark, width: 3.2, height: 3.2, fill: "{{ glow }}"}
  - {id: type, size: 9, tracking: 0.03, fill: none, color: "{{ glow }}"}
  - {id: tile, radius: 0, fill: card_edge, stroke: "{{ glow }}", stroke_width: 0.4pt}
  - {id: tile_label, size: "{{ 9 if card_plan.form == 'stats' else 6.5 }}", color: "{{ glow }}"}
  - {id: tile_value, size: "{{ card_plan.tile_sizes[stat.name] * 0.92 }}", color: paper}
  - {id: crowded_stats, radius: 0, fill: card_edge, color: paper}
  - {id: words, path: M0 0H100V93L95 100H5L0 93Z, fill: parchment}
