# A corner of a play card: its score on a coin or, where it has none, its picture.
elements:
  - {shape: circle, fill: "{{ tone | darken(35) }}"}
  - {shape: circle, margin: 0.6, fill: ["#f7dd8b", gold, "#b9821f"], gradient: 60}
  - {shape: circle, margin: 1.25, stroke: "#8a5e12", stroke_width: 0.45pt, dash: 0.5pt 0.9pt}
  - {text: "{{ card.score }}", style: number, size: 26, margin: 0.6 1.9 1.2}
  - {if: card.score == "", icon: "{{ card.icon }}", margin: 2.7}
