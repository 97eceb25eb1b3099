# A day card: a berth on the ship. Timber, so that an empty day stands out among the pirates.
let:
  tone: "#5a3719"
  sky: "{{ ['#f6c9a0', '#a9d6e0', '#9aa7b5', '#8ec9d8', '#f2b160', '#f0d069', '#e79a94'][card.rules.number - 1] }}"
  water: teal
  glow: "#ffffff 30%"

elements:
  - {bleed: true, fill: "{{ tone }}"}

  - margin: 2.8
    radius: 2.4
    clip: true
    fill: parchment
    stroke: gold
    stroke_width: 0.9pt
    group:
      - y: 16.5
        height: 49
        clip: true
        fill: ["{{ sky }}", paper]
        group:
          - {use: sunburst, width: 100, height: 100, y: -13}
          - {shape: circle, y: 5, width: 38, height: 38, fill: paper 75%}
          - {icon: "{{ card.icon }}", y: 7.5, width: 30, height: 30, color: "{{ tone }}"}
          - {use: waves, bottom: 0, height: 12}
      - {shape: line, y: 16, height: 1, stroke: "{{ tone }}", stroke_width: 1.2pt}
      - {shape: line, y: 65, height: 1, stroke: "{{ tone }}", stroke_width: 1.2pt}

  - {text: "{{ card.name }}", style: title, size: 31, wrap: false, y: 4.4, width: 54, height: 13}

  - y: 70
    width: 53
    height: 7.6
    gap: 2
    justify: center
    row:
      - if: card.rules.roll
        icon: "dice-six-faces-{{ ['one', 'two', 'three', 'four', 'five', 'six'][card.rules.roll - 1] }}"
        width: 6.6
        color: "{{ tone }}"
      - {text: "{{ card.flavor }}", style: flavor, size: 10.5, color: ink, width: auto}

  - {use: week, bottom: 4.9, width: 53.6, height: 4.6}
