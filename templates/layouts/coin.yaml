# The front of a coin: `coin.value`, or `coin.name` for a unique treasure. `coin.icon` is its set's stamp.
extends: coin-frame
elements:
  - id: rim
    shape: "{{ shape }}"
    margin: "{{ 1.3 if shape == 'hex' else 1.1 }}"
    stroke: "{{ relief }}"
    stroke_width: 0.8
    dash: 0.28 0.43
  - id: field
    shape: "{{ shape }}"
    margin: "{{ 2.3 if shape == 'hex' else 2 }}"
    fill: ["{{ shine }}", "{{ shine }}", "{{ metal }}"]
    gradient: 60
    stroke: "{{ relief }}"
    stroke_width: 0.22
  - id: value
    if: not coin.name and not coin.icon
    margin: 0 4.2
    text: "{{ coin.value }}"
    style: number
    size: 31
    min_size: 6
    color: "{{ stamp }}"
  - id: stamped
    if: coin.icon and not coin.name
    margin: 2.9 4.2 2.7
    column:
      - {icon: "{{ coin.icon }}", height: 6.4, color: "{{ stamp }}"}
      - {text: "{{ coin.value }}", style: number, size: 19, min_size: 6, color: "{{ stamp }}"}
  - {id: underline, if: coin.underline, shape: rect, bottom: "{{ 3.1 if coin.icon else 4.3 }}", width: 5, height: 0.5, fill: "{{ stamp }}"}
  - id: unique
    if: coin.name
    margin: 3.1 3.4 4.2
    justify: center
    column:
      - {icon: "{{ coin.icon or 'cut-diamond' }}", height: 3.6, color: "{{ stamp }}"}
      - {text: "{{ coin.name }}", height: auto, style: label, bold: true, size: 7, min_size: 5, line_height: 0.95, color: "{{ stamp }}"}
