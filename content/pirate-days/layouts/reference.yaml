# The rules card and the information card: mostly words. A short one has room for a picture.
extends: frame

let:
  words: "{{ card.text }}"
  heading: "{{ card.name }}"
  picture: voyage

elements:
  - id: panel
    let: {is_short: "{{ words | length < 240 }}"}
    column:
      - height: 10
        fill: sea
        padding: 1 3
        gap: 2
        justify: center
        row:
          - {icon: "{{ card.icon }}", width: 6.4, color: gold}
          - {text: "{{ heading }}", style: title, size: 18, color: paper, width: auto}
      - {if: is_short, use: pictures, height: 43.425, clip: true, let: {emblem: "{{ card.icon }}"}}
      - {height: 0.4, fill: gold}
      - padding: 1.6 2.6
        gap: 1.4
        justify: center
        column:
          - for: paragraph in words.splitlines()
            text: "{{ paragraph }}"
            size: 9.5
            align: "{{ 'center' if is_short else 'left' }}"
            min_size: 7.5
            line_height: 1.1
            height: auto
          - {if: "'</house>' in words", text: <house>house rule</house>, style: small, height: 2.6}
