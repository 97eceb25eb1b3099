# The pirate theme: `theme: pirate` in game.yaml. As a layout, it is the default one on parchment.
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

styles:
  body: {font: Alegreya}
  title: {font: Pirata One, bold: false, size: 16}

elements:
  - {id: panel, stroke: gold, stroke_width: 0.8pt}
