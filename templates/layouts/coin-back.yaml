# The back of every coin. It has no rim, which would show the printer's drift.
extends: coin-frame
elements:
  - id: rays
    for: ray in range(12 if ink != 'low' else 0)
    margin: -9
    rotate: "{{ 30 * ray }}"
    path: M 50 50 L 43.4 0 L 56.6 0 Z
    fill: "{{ metal | lighten(28) }}"
  - {id: emblem, icon: "{{ game.icon or 'two-coins' }}", margin: 4, color: "{{ metal | darken(60) }}", halo: "{{ shine }}", halo_width: 0.3}
