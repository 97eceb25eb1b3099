# A card's picture between two gold lines: its own `art` if it has any, else the one under its id.
elements:
  - {if: card.art, image: "{{ card.art }}"}
  - {if: not card.art, use: pictures, clip: true, let: {picture: "{{ card.id }}", emblem: "{{ card.icon or game.icon }}"}}
  - {shape: line, y: -0.5, height: 1, stroke: gold, stroke_width: 1.2pt}
  - {shape: line, bottom: -0.5, height: 1, stroke: gold, stroke_width: 1.2pt}
