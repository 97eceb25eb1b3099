# A column that shares the height, a row of stars from a loop, and badges.
elements:
  - {bleed: true, fill: ["{{ card.color }}", "{{ card.color | darken(60) }}"]}
  - margin: 4.5
    gap: 1.5
    column:
      - {text: "{{ card.name }}", style: title, size: 17, color: white, height: 8}
      - height: 4
        gap: 1
        justify: center
        row:
          - {for: star in range(card.stars), shape: star, width: 4, fill: accent}
      - {icon: "{{ card.icon }}", color: white}
      - {text: "{{ card.text }}", height: auto, padding: 2, radius: 2, fill: white 90%}
      - height: 11
        justify: between
        row:
          - {text: "{{ card.attack }}", style: number, width: 11, shape: hex, fill: accent}
          - {text: "{{ card.defence }}", style: number, width: 11, shape: circle, fill: white}
