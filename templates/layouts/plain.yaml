# Theme: black on white, with room to write, for playtests.
extends: default

palette:
  primary: ink
  parchment: paper

styles:
  title: {font: Alegreya Sans}

let:
  # Kinds keep their marks. Only a colour that the designer gave is printed.
  tone: "{{ card.color | string or 'primary' }}"
  on_tone: ink
  tint: paper
  text_align: "{{ 'center' if card_plan.form == 'prompt' else 'left' }}"

elements:
  - {id: frame, fill: none}
  - {id: panel, fill: paper, stroke: "{{ tone }}", stroke_width: 0.8pt}
  - {id: watermark, if: false}
  - {id: score, fill: none, stroke: "{{ tone }}", stroke_width: 1.2pt, color: ink}
  - {id: picture, fill: none}
  - {id: icon, max_height: 20}
  - {id: badge, fill: paper}
  - {id: type, fill: none, color: ink}
  - {id: tile, stroke: muted, stroke_width: 0.4pt}
  - {id: day, stroke: ink, fill: "{{ 'ink' if cell.allowed else 'paper' }}", color: "{{ 'paper' if cell.allowed else 'muted' }}"}
  - {id: emblem, if: false}
  - {id: words, stroke: muted, stroke_width: 0.4pt, justify: "{{ 'center' if prompt else 'start' }}"}
