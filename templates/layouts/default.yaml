# For any deck: a place for each standard field, and every other field as a labelled stat.
drawn_for: poker

let:
  tone: "{{ card.color | string or 'primary' }}"
  deep: "{{ tone | darken(25 if tone | readable == palette.paper else 55) }}"
  # With no picture and no text, as in a party game, the name takes their room.
  bare: "{{ not (has_text or card.art or card.icon) }}"

elements:
  - {id: frame, bleed: true, fill: "{{ tone }}"}
  - id: panel
    margin: 2.6
    radius: 2
    fill: paper
    stroke: "{{ deep }}"
    stroke_width: 0.4pt
    padding: 2
    gap: "{{ 0.8 if face.landscape else 1.4 }}"
    column:
      - id: head
        height: "{{ '' if bare else 7.5 if face.landscape else 9 }}"
        gap: 1.2
        row:
          - id: cost
            text: "{{ card.cost }}"
            style: number
            size: 13
            wrap: true
            width: auto
            min_width: 9
            max_width: 17
            y: 0
            max_height: 9
            padding: 0.4 1.3
            radius: "{{ 4.5 if card.cost | string | length < 7 else 1.2 }}"
            stroke: "{{ deep }}"
            stroke_width: 1pt
          - id: name
            text: "{{ card.name }}"
            style: title
            size: "{{ 18 if bare else '' }}"
            # Room to match a lone cost or score keeps a large name in the middle.
            padding: >-
              {{ '0 0.6' if not bare or (card.cost == '') == (card.score == '')
                 else '0 0.6 0 10.8' if card.cost == '' else '0 10.8 0 0.6' }}
            align: "{{ 'left' if card.cost == '' and card.score != '' and not bare else 'center' }}"
          - id: score
            text: "{{ card.score }}"
            style: number
            wrap: true
            width: auto
            min_width: 9
            max_width: 17
            y: 0
            max_height: 9
            padding: 0 1.3
            radius: 4.5
            fill: "{{ tone }}"
            color: "{{ tone | readable }}"

      - id: picture
        if: card.art or card.icon
        grow: 8
        min_height: 14%
        max_height: "{{ '50%' if has_text else '68%' if card.art else '' }}"
        radius: 1.2
        clip: true
        fill: ["{{ tone | lighten(90) }}", "{{ tone | lighten(68) }}"]
        group:
          - {id: art, image: "{{ card.art }}"}
          - {id: icon, if: not card.art, icon: "{{ card.icon }}", margin: 9% 4, color: "{{ deep }}"}
          - id: badge
            if: card.art
            icon: "{{ card.icon }}"
            right: 1
            bottom: 1
            width: 9
            height: 9
            padding: 1.5
            shape: circle
            fill: "{{ tone }}"
            color: "{{ tone | readable }}"

      - id: type
        text: "{{ card.type }}"
        style: label
        bold: true
        size: 8
        tracking: 0.03
        height: auto
        padding: 0.7 1.5
        radius: 1
        fill: "{{ tone }}"
        color: "{{ tone | readable }}"

      - id: stats
        if: stats and stats | selectattr("short") | first is defined
        height: auto
        columns: "{{ [1, 1, 2, 3, 4, 3, 3, 4][[stats | selectattr('short') | list | length, 7] | min] }}"
        gap: 0.9
        justify: center
        row:
          - for: stat in stats | selectattr("short")
            fill: parchment
            radius: 1
            padding: 0.5 0.4
            column:
              - {text: "{{ stat.label | plain }}", style: label, size: 6.5, color: muted, height: auto}
              - {text: "{{ stat.value }}", style: number, size: 10, wrap: true, height: auto}

      - id: strip
        if: card.rules.strip
        height: 4.6
        gap: 0.5
        row:
          - for: day in card.rules.strip
            text: "{{ day.letter }}"
            style: label
            bold: true
            radius: 0.8
            stroke: "{{ tone }}"
            fill: "{{ tone if day.allowed else 'paper' }}"
            color: "{{ tone | readable if day.allowed else 'muted' }}"

      - id: words
        height: auto
        grow: 0.001
        padding: 0.4 0.8
        gap: 1.2
        justify: center
        column:
          - {id: wording, text: "{{ card.rules.wording }}", height: auto}
          - {id: text, text: "{{ card.text }}", size: "{{ 9 if card.art or card.icon else 11 }}", height: auto}
          - id: long_stats
            for: stat in stats and stats | rejectattr("short")
            text: "**{{ stat.label | plain }}:** {{ stat.value }}"
            size: 8.5
            height: auto

      - {id: flavor, text: "{{ card.flavor }}", style: flavor, height: auto, padding: 0 0.8 0.4}
