# For any deck: a place for each standard field, and every other field as a labelled stat.
# Where the text does not fit, `crowding` rises. At 1 the stats run on as text and the head grows with the name.
# At 2 the cost and score join them, the margins narrow, and long words may break.
drawn_for: poker

let:
  tone: "{{ card.color | string or 'primary' }}"
  deep: "{{ tone | darken(25 if tone | readable == palette.paper else 55) }}"
  # With no picture and no text, as in a party game, the name takes their room; but not if that would
  # move the type and stats from where the deck's other cards have them.
  bare: "{{ not (has_text or card.art or card.icon) and (all_bare or not (stats or tab or card.type != '')) }}"
  tight: "{{ crowding > 1 }}"
  # Many long stats are one block, so that they shrink to one size.
  as_block: "{{ tight or (stats and stats | rejectattr('short') | list | length > 3) }}"
  # With no name either, the stats do; and a prompt with no name is set as a name would be.
  only_stats: "{{ bare and not has_name and card.cost == '' and card.score == '' }}"
  prompt: "{{ not has_name and not (card.art or card.icon) }}"

elements:
  - {id: frame, bleed: true, fill: "{{ tone }}"}
  - id: panel
    margin: 2.6
    radius: 2
    fill: paper
    stroke: "{{ deep }}"
    stroke_width: 0.4pt
    padding: "{{ 1.2 if tight else 2 }}"
    gap: "{{ 0.6 if crowding else 0.8 if face.landscape else 1.4 }}"
    justify: "{{ 'center' if only_stats else 'start' }}"
    column:
      - id: head
        if: has_name or cost_length == 'short' or card.score != ''
        height: "{{ '' if bare and has_name else 'auto' if crowding else 7.5 if face.landscape else 9 }}"
        min_height: 7
        gap: 1.2
        row:
          - id: cost
            if: cost_length != 'long' and not tight
            text: "{{ card.cost }}"
            style: number
            size: 13
            width: auto
            min_width: 9
            max_width: 13
            y: 0
            max_height: 9
            padding: 0.4 1.3
            radius: 4.5
            stroke: "{{ deep }}"
            stroke_width: 1pt
          - id: name
            break_words: "{{ tight }}"
            text: "{{ card.name }}"
            style: title
            size: "{{ 18 if bare else '' }}"
            # Room to match a lone cost or score keeps a large name in the middle.
            padding: >-
              {{ '0 0.6' if crowding or not bare or (cost_length != 'short') == (card.score == '')
                 else '0 0.6 0 10.8' if card.score != '' else '0 10.8 0 0.6' }}
            align: "{{ 'left' if cost_length != 'short' and card.score != '' and not bare else 'center' }}"
          - {if: not (has_name or tight)}
          - id: score
            if: not tight
            text: "{{ card.score }}"
            style: number
            wrap: true
            width: auto
            min_width: 9
            max_width: 17
            y: 0
            max_height: "{{ 20 if crowding else 9 }}"
            padding: 0 1.3
            radius: 4.5
            fill: "{{ tone }}"
            color: "{{ tone | readable }}"

      - id: long_cost
        if: cost_length == 'long' and not tight
        text: "{{ card.cost }}"
        style: label
        bold: true
        size: 9.5
        height: auto
        padding: 0.7 1.5
        radius: 1
        stroke: "{{ deep }}"
        stroke_width: 1pt

      - id: picture
        if: card.art or card.icon
        grow: 8
        min_height: "{{ '10%' if crowding else '14%' }}"
        max_height: "{{ '50%' if has_text else '68%' if card.art else '' }}"
        radius: 1.2
        clip: true
        fill: ["{{ tone | lighten(90) }}", "{{ tone | lighten(68) }}"]
        group:
          - {id: art, image: "{{ card.art }}", fit: auto}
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
        break_words: "{{ tight }}"
        text: "{{ tab | plain }}{{ ' · ' if tab and card.type != '' }}{{ card.type }}"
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
        if: not crowding and stats and stats | selectattr("short") | first is defined
        height: auto
        columns: "{{ 1 if only_stats and stats | length < 7 else stat_columns }}"
        gap: 0.9
        justify: center
        row:
          - for: stat in stats | selectattr("short")
            fill: parchment
            radius: 1
            padding: 0.5 0.4
            column:
              - {text: "{{ stat.label | plain }}", style: label, size: "{{ 8 if only_stats else 6.5 }}", color: muted, height: auto}
              - {text: "{{ stat.value }}", style: number, size: "{{ (20 if stats | length < 5 else 14) if only_stats else 10 }}", wrap: true, height: auto}

      - id: crowded_stats
        break_words: "{{ tight }}"
        if: crowding
        text: >-
          {% set figures = [('Cost', card.cost), ('Score', card.score)] if tight else [] %}
          {%- for label, value in figures if value != '' %}{{ label }} **{{ value }}**{{ '\u00a0· ' if not loop.last or stats | selectattr('short') | first is defined }}{% endfor %}
          {%- for stat in stats | selectattr('short') %}{{ stat.label | plain }}{{ '\u00a0' if stat.label }}**{{ stat.value }}**{{ '\u00a0· ' if not loop.last }}{% endfor %}
        size: 8
        align: center
        height: auto
        padding: 0.5 0.8
        radius: 1
        fill: parchment

      - id: strip
        if: has_rules and card.rules.strip
        height: 4.6
        gap: 0.5
        row:
          - for: cell in card.rules.strip
            text: "{{ cell.letter }}"
            style: label
            bold: true
            radius: 0.8
            stroke: "{{ tone }}"
            fill: "{{ tone if cell.allowed else 'paper' }}"
            color: "{{ tone | readable if cell.allowed else 'muted' }}"

      - id: words
        if: not only_stats
        height: auto
        grow: 0.001
        padding: 0.4 0.8
        gap: 1.2
        justify: center
        column:
          - {id: wording, if: has_rules, text: "{{ card.rules.wording }}", height: auto}
          - id: text
            break_words: "{{ tight }}"
            text: "{{ card.text }}"
            size: "{{ 9 if card.art or card.icon else 16 if prompt else 11 }}"
            align: "{{ 'center' if prompt else '' }}"
            height: auto
          - id: long_stats
            for: stat in not as_block and stats and stats | rejectattr("short") or []
            text: "{% if stat.label %}**{{ stat.label | plain }}:** {% endif %}{{ stat.value }}"
            size: "{{ 8.5 if stat.label else 13 if prompt else 11 }}"
            align: "{{ 'center' if prompt and not stat.label else '' }}"
            height: auto
          - id: block_of_stats
            break_words: "{{ tight }}"
            if: as_block
            text: >-
              {% for stat in stats | rejectattr('short') %}{% if stat.label %}**{{ stat.label | plain }}:**
              {% endif %}{{ stat.value }}
              {{- '' if loop.last else '\u00a0· ' if tight else '\n' if crowding else '\n\n' }}{% endfor %}
            size: 8.5
            height: auto

      - {id: flavor, text: "{{ card.flavor }}", style: flavor, height: auto, padding: 0 0.8 0.4, break_words: "{{ tight }}"}
