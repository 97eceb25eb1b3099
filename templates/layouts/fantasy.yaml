# Theme: an arched window, a ribbon for the name, gems and shields, in gold on dark leather.
extends: bundled/default

palette:
  ink: "#2a1c10"
  paper: "#fbf3dd"
  parchment: "#f0e2bf"
  primary: "#3d2a5c"
  accent: "#dcb45a"
  muted: "#66512f"
  card_edge: "#1b130d"
  # Deep enough to bear gilt letters. Darkened yellow and orange would both be mud.
  kind_gold: "#9c5a00"
  kind_orange: "#b8430f"
  kind_lime: "#55780f"

styles:
  body: {font: Alegreya, line_height: 1.14}
  title: {font: Cinzel, line_height: 1.08}
  heading: {font: Alegreya}
  label: {font: Alegreya}
  number: {font: Alegreya}

let:
  dark: "{{ tone | darken(32 if tone | readable == palette.paper else 66) }}"
  on_panel: paper
  gilt: "{{ 'accent' | lighten(35) }}"
  shield: M0 0H100V68Q100 88 50 100Q0 88 0 68Z
  arch: M0 100V26Q2 10 34 4Q46 2 50 0Q54 2 66 4Q98 10 100 26V100Z

elements:
  - {id: frame, fill: card_edge}
  - id: heading
    gap: 0
    column: [{like: picture}, {like: head}]
  - {id: panel, radius: 1, padding: "{{ 1.2 if tight else 1.8 }}", stroke: accent, stroke_width: 0.9pt, fill: ["{{ dark | lighten(12) }}", "{{ dark | darken(25) }}"]}
  - id: picture
    path: "{{ arch }}"
    fill: "{{ ['paper', tone | lighten(55)] if card.art else [tone | lighten(55), tone, dark] }}"
    stroke: accent
    stroke_width: 1pt
  - {id: icon, margin: 13% 4 9%, color: paper, halo: "{{ dark }}", halo_width: 1.1pt}
  - {id: badge, stroke: accent}
  - id: head
    x: "{{ 0 if pictured else card_plan.name_inset }}"
    margin: "{{ '0' if card.art else '-1.5 0 0' if pictured }}"
    path: "{{ arch if large_name else 'M0 0H100L96.5 50L100 100H0L3.5 50Z' }}"
    fill: "{{ [tone | darken(14 if on_tone == palette.paper else 48), dark | darken(35)] if large_name else ['paper', 'parchment'] }}"
    gradient: "{{ 'radial' if large_name else 90 }}"
    stroke: accent
    stroke_width: 1pt
  - {id: watermark, fill: white 9%}
  - id: name
    size: "{{ 24 if bare else 19 if large_name else 13 if card_plan.top else 18 }}"
    color: "{{ gilt if large_name else 'ink' }}"
    padding: "{{ '12 3' if bare else '9.5 3 3' if card_plan.is_over_name else '3.5 3 1.5' if large_name else '0.8 3.4' }}"
  - {id: cost, radius: 5, fill: ["{{ tone | darken(5 if on_tone == palette.paper else 45) }}", "{{ dark | darken(30) }}"], color: paper, stroke: accent, stroke_width: 1.4pt}
  - {id: score, path: "{{ shield }}", size: 17, padding: 0 1 1, fill: ["{{ gilt }}", accent], color: ink, stroke: ink}
  - {id: figure, path: "{{ shield }}", padding: 0.2 0.3 1.7, fill: parchment, stroke: accent}
  - {id: type_line, justify: center}
  - {id: mark, width: 3, height: 3, fill: "{{ gilt }}"}
  - {id: type, width: auto, font: Cinzel, size: 8.5, fill: none, color: "{{ gilt }}"}
  - {id: tile, radius: 0.5, fill: parchment, stroke: accent}
  - {id: tile_label, color: "{{ dark }}"}
  - {id: crowded_stats, radius: 0.5, fill: parchment}
  - id: words
    path: M4 0H96Q96 4 100 4V96Q96 96 96 100H4Q4 96 0 96V4Q4 4 4 0Z
    padding: "{{ '0.4 0.8' if tight else '1.3 2' if crowding else '2.2 2.8' }}"
    fill: [paper, paper, parchment]
    gradient: radial
    stroke: accent
    stroke_width: 0.8pt
  - {id: emblem, fill: accent 60%}
  - id: studs
    for: corner in range(4)
    shape: diamond
    x: "{{ 1.2 if corner is even }}"
    right: 1.2
    y: "{{ 1.2 if corner < 2 }}"
    bottom: 1.2
    width: 2.8
    height: 2.8
    fill: accent
