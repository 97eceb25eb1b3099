# One corner drawn twice, the second time upside down, and a grid of pips.
elements:
  - for: turn in [0, 180]
    rotate: "{{ turn }}"
    group:
      - {text: "{{ card.rank }}", style: number, size: 24, color: "{{ card.color }}", x: 4, y: 4, width: 8, height: 9}
      - {icon: "{{ card.suit }}", color: "{{ card.color }}", x: 5, y: 13, width: 6, height: 6}
  - margin: 15
    columns: 2
    gap: 5
    justify: center
    row:
      - {for: pip in range(card.rank), icon: "{{ card.suit }}", color: "{{ card.color }}"}
