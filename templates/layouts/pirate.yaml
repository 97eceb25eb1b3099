# Theme: parchment and gold, with a blackletter title.
extends: default

palette:
  ink: "#241a12"
  paper: "#fbf6e9"
  parchment: "#f4e9cf"
  sea: "#12324a"
  teal: "#1d6670"
  blood: "#8c1f24"
  gold: "#d9a636"
  green: "#2f5d3a"
  plum: "#4b2a55"
  primary: sea
  accent: gold
  muted: "#6b5a45"
  card_edge: "#0d2233"
  kind_blue: "#1f4f75"
  kind_red: blood
  kind_gold: gold
  kind_green: green
  kind_purple: plum
  kind_teal: teal

styles:
  body: {font: Alegreya}
  title: {font: Pirata One, bold: false, size: 16}

let:
  tint: parchment

elements:
  - {id: picture, fill: [paper, parchment, "{{ 'gold' | lighten(45) }}"]}
  - {id: watermark, fill: "{{ 'gold' | lighten(60) }}"}
  - {id: name, size: "{{ 32 if bare else 26 if large_name else 18 if card_plan.top else 22 }}"}
  - {id: panel, stroke: gold, stroke_width: 0.8pt}
