# Theme: a cameo in the dark under dripping colour, and the rules on a torn page.
extends: bundled/default

palette:
  ink: "#1c1412"
  paper: "#f4ecda"
  parchment: "#dfd2b4"
  primary: "#4d0f12"
  accent: "#d9c9a3"
  muted: "#57453a"
  card_edge: "#0b0909"
  kind_blue: "#2b5277"
  kind_red: "#93161b"
  kind_gold: "#8f6408"
  kind_green: "#3f5f2c"
  kind_orange: "#9c4a16"
  kind_pink: "#8c2a56"
  kind_lime: "#62701f"
  kind_black: "#45434a"

styles:
  body: {font: Crimson Pro, size: 10, line_height: 1.08}
  title: {font: Grenze Gotisch, size: 15, line_height: 0.95}
  heading: {font: Crimson Pro}
  label: {font: Crimson Pro, line_height: 1}
  number: {font: Crimson Pro}
  flavor: {font: Crimson Pro, line_height: 1.02}

let:
  tone: "{{ card.color | string or (card_kind.color if card_kind.name else 'primary' | lighten(4)) }}"
  blood: "{{ tone | darken(0 if on_tone == palette.paper else 45) }}"
  pale: "{{ tone | lighten(62) }}"
  on_panel: parchment
  blot: >-
    M48 2C60 0 66 8 76 10S88 26 95 33S96 52 97 62S86 76 81 86S62 92 52 98S34 91 23 89S12 73 5 65S6 46 4 36
    S16 23 22 13S38 5 48 2Z
  scrap: M0.5 4L30 0L62 4L99.5 1L98.6 40L100 72L99 99L66 96L34 100L1 97L0 60L1.4 30Z

elements:
  - {id: frame, fill: card_edge}
  - id: panel
    radius: 0
    padding: 1.2
    fill: ["{{ blood | darken(45) }}", card_edge, "{{ blood | darken(62) }}"]
  - id: top
    group:
      # They end above a large name, and below a small one.
      - id: drips
        margin: -1.2 -1.2 0
        y: 0
        height: "{{ 10 if large_name else 19 if pictured and not crowding else 17 }}"
        fill: "{{ blood }}"
        path: >-
          M0 0H100V62Q98 50 96.5 62V84Q94.5 94 92.5 84V62Q91 48 88 56Q85 64 84 54Q81 48 79.5 60V70Q77.7 79 76 70V60
          Q74 46 68 54Q63 62 60 52Q55 46 52 55Q48 62 45 53Q39 46 34 55Q30 60 27 52Q24 48 23 60V73Q21.2 82 19.5 73V60
          Q18 48 14 55Q11 50 10 62V92Q7.8 104 5.6 92V62Q4 48 0 58Z
      - {like: heading}
      - {like: corner}
  - {id: head, fill: none}
  - {id: watermark, margin: 6 0 0, max_height: 24, fill: "{{ blood }}", opacity: 0.4}
  - id: name
    size: "{{ 32 if bare else 27 if large_name else 19 if card_plan.top else 24 }}"
    color: paper
    padding: "{{ '11 3' if bare else '9 2 1' if card_plan.is_over_name else '5.5 2 0' if large_name else '0 1.4 0.8' }}"
  - id: picture
    shape: "{{ 'rect' if crowding or card.art else 'ellipse' }}"
    margin: 0 2.5
    # Art may be dark lines on nothing.
    fill: "{{ ['paper', 'parchment' | darken(35)] if card.art else [blood | lighten(8), 'card_edge'] }}"
    stroke: accent
    stroke_width: 1.1pt
  - {id: icon, margin: 13% 6, color: parchment}
  - {id: badge, right: 40%, bottom: 0.5}
  - {id: cost, path: "{{ blot }}", size: 18, fill: card_edge, color: paper, stroke: accent, stroke_width: 0.7pt}
  - {id: score, path: M0 100V34Q0 0 50 0T100 34V100Z, fill: parchment, color: ink}
  - {id: figure, path: "{{ scrap }}", fill: parchment, stroke: none}
  - {id: type_line, justify: center}
  - {id: mark, width: 3, height: 3, fill: "{{ pale }}"}
  - {id: type, width: auto, size: 10.5, italic: true, tracking: 0.05, fill: none, color: "{{ pale }}"}
  - {id: tile, path: "{{ scrap }}", fill: parchment}
  - {id: tile_label, color: muted}
  - {id: crowded_stats, radius: 0, fill: parchment}
  - id: words
    padding: "{{ '1.2 1.4' if tight else '1.8 2.4' if crowding else '3 3.6' }}"
    fill: [paper, paper, paper, parchment]
    gradient: radial
    path: >-
      M1 2L9 0L15 2.5L27 0.5L33 2L48 0L55 3L63 0.5L78 2L86 0L99 2L98.5 14L100 27L98 41L99.5 58L98.5 72L100 86
      L98 98L90 100L83 97L71 99.5L62 97.5L51 100L44 97L31 99.5L22 97.5L11 100L1.5 98L0 84L1.5 69L0.3 55
      L2 42L0 29L1.5 15Z
  - {id: emblem, fill: "{{ blood }}", opacity: 0.35}
