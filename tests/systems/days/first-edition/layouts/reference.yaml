# The rules card and the information card: mostly words.
let:
  words: "{{ card.text }}"
  water: teal

elements:
  - {bleed: true, fill: ink}
  - margin: 2.8
    radius: 2.4
    clip: true
    fill: parchment
    stroke: gold
    stroke_width: 0.9pt
    column:
      - height: 11.5
        fill: sea
        padding: 1.2 3
        gap: 2
        justify: center
        row:
          - {icon: "{{ card.icon }}", width: 7, color: gold}
          - {text: "{{ card.name }}", style: title, size: 18, color: paper, width: auto}
      - padding: 2 2.6 1
        gap: 1.5
        justify: center
        column:
          - {if: words | length < 250, icon: "{{ card.icon }}", height: 20, color: sea, margin: 0 0 2}
          - for: paragraph in words.splitlines()
            text: "{{ paragraph }}"
            size: "{{ 10 if words | length < 250 else 9.25 }}"
            align: "{{ 'center' if words | length < 250 else 'left' }}"
            min_size: 7.5
            line_height: 1.1
            height: auto
      - {use: waves, height: 5}
