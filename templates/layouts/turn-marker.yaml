# Both sides of the marker that moves along the turn track.
drawn_for: 13mm
let:
  ground: "{{ 'white' if ink == 'low' else 'accent' }}"
elements:
  - {id: ground, fill: "{{ ground }}", bleed: true}
  - {id: emblem, icon: hourglass, margin: 2.6, color: "{{ ground | readable }}"}
