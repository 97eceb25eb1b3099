# What every front has. They all share one edge colour, so a cut that drifts does not mark a card.
palette:
  edge: "#101c2b"

styles:
  small: {font: Alegreya, italic: true, size: 6, color: muted, align: end, valign: middle, wrap: false}

elements:
  - {bleed: true, fill: edge}
  - {id: panel, margin: 2.8, radius: 2.4, clip: true, fill: parchment}
  - {margin: 2.8, radius: 2.4, stroke: gold, stroke_width: 0.9pt}
