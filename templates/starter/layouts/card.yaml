# yaml-language-server: $schema=../.schema/layout.json
#
# The front of every card. Elements are drawn in order. Lengths are in mm, and type sizes in points.
# An element with no size fills its parent, and one whose text or icon is empty is left out.

drawn_for: poker                # on a card of another size, everything is scaled

let:
  tone: "{{ card.color or 'primary' }}"

elements:
  # `bleed` carries the colour past the cut, so that a crooked cut shows no white.
  - {fill: "{{ tone }}", bleed: true}

  - margin: 3.5
    radius: 2.5
    fill: paper
    clip: true
    column:
      - grow: 1                 # the picture takes whatever height the words leave
        fill: ["{{ tone | lighten(88) }}", "{{ tone | lighten(58) }}"]
        gradient: radial
        group:
          - {icon: "{{ card.icon }}", if: not card.art, margin: 6, color: "{{ tone | darken(25) }}"}
          - {image: "{{ card.art }}"}
          - text: "{{ card.score }}"
            style: number
            x: 2
            y: 2
            width: 11
            height: 11
            shape: circle
            fill: accent

      - {text: "{{ card.name }}", style: title, height: 9, padding: 0 2, fill: "{{ tone | darken(25) }}", color: paper}

      - height: auto
        min_height: 30
        padding: 2 3 2.5
        gap: 1
        column:
          - {text: "{{ card.type }}", style: label, bold: true, uppercase: true, tracking: 0.1, color: "{{ tone }}", height: auto}
          - {text: "{{ card.text }}", size: 10, align: center, valign: middle, height: auto, grow: 1}
          - {text: "{{ card.flavor }}", style: flavor, height: auto}
