# The tuck box, drawn once for each `panel`: front, back, side, top, bottom, and flaps, which lies under all.
let:
  ground: "{{ 'white' if ink == 'low' else 'primary' }}"
  deep: "{{ 'white' if ink == 'low' else 'primary' | darken(30) }}"
  on_ground: "{{ ground | readable }}"
  gilt: "{{ 'ink' if ink == 'low' else 'accent' }}"
  facts: "{{ box.players }}{{ ' · ' if box.players }}{{ box.cards }}"
elements:
  - {id: ground, fill: "{{ ground }}", bleed: true}
  - {id: front, if: panel == 'front', use: box-front}
  - {id: back, if: panel == 'back', use: box-back}
  - {id: edge, if: "panel in ('side', 'top', 'bottom')", use: box-edge}
