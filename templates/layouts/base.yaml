# The colours and text styles that every layout starts from. A theme changes them.
palette:
  ink: "#1d232b"
  paper: "#ffffff"
  parchment: "#f3f0e8"
  primary: "#27445f"
  accent: "#e0a93b"
  muted: "#5c6470"
  # Round every card of a deck, so that neighbours on a sheet can share a cut.
  card_edge: paper
  # For kinds of card.
  kind_blue: "#22609f"
  kind_red: "#b3372c"
  kind_gold: "#e6b13a"
  kind_green: "#2f7549"
  kind_purple: "#66418f"
  kind_orange: "#e8883a"
  kind_teal: "#14747f"
  kind_pink: "#b93d7a"
  kind_brown: "#75502f"
  kind_grey: "#5f6b78"
  kind_lime: "#a5bf4d"
  kind_black: "#2b2b33"
  kind_white: "#ddd6c2"

styles:
  body: {font: Alegreya Sans, size: 9.5, color: ink, align: left, valign: top, line_height: 1.16}
  title: {font: Alegreya, bold: true, size: 13, align: center, valign: middle, line_height: 1}
  heading: {font: Alegreya, bold: true, size: 10.5, color: primary, valign: middle, line_height: 1.1}
  label: {font: Alegreya Sans, size: 7.5, align: center, valign: middle, line_height: 1.1}
  number: {font: Alegreya Sans, bold: true, size: 16, align: center, valign: middle, line_height: 1, wrap: false}
  flavor: {font: Alegreya, italic: true, size: 8, color: muted, align: center, valign: middle, line_height: 1.1}
