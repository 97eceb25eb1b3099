extends: play-back

let:
  ground: "#5a3719"
  emblem: ship-wheel
