# The metal that both sides of a coin share.
drawn_for: 19mm
let:
  metal: "{{ 'white' if ink == 'low' else 'accent' }}"
  shine: "{{ 'white' if ink == 'low' else 'accent' | lighten(55) }}"
  relief: "{{ 'accent' | darken(42) }}"
  stamp: "{{ metal | readable }}"
elements:
  - {id: metal, fill: "{{ metal }}", bleed: true}
