# The back of every coin. It has no rim, which would show the printer's drift.
extends: coin-frame
elements:
  - {id: rays, if: ink != 'low', shape: star, sides: 16, margin: -7, fill: ["{{ shine }}", "{{ metal }}"], gradient: radial}
  - {id: emblem, icon: "{{ game.icon or 'two-coins' }}", margin: 4, color: "{{ relief }}"}
