# The default layout with another colour, another title font and one element changed.
extends: default

palette:
  primary: "#6b2d5c"

styles:
  title: {font: Alegreya Sans, uppercase: true, tracking: 0.05, size: 11}

elements:
  - {id: picture, radius: 8}
