# For playtests: black on white, with room to write. It prints every field that `default` does.
extends: default

palette:
  primary: ink
  parchment: paper

styles:
  title: {font: Alegreya Sans}

elements:
  - {id: frame, fill: none}
  - {id: panel, stroke: "{{ tone }}", stroke_width: 0.8pt}
  - {id: score, fill: none, stroke: "{{ tone }}", stroke_width: 1.2pt, radius: 1, color: ink}
  - {id: picture, fill: none, max_height: 20}
  - {id: type, fill: none, stroke: "{{ tone }}", color: ink}
  - {id: words, justify: start}
