extends: play-back

let:
  ground: "#5a3719"
  disc: teal
  picture: wheel
