"""The benchmark deck in Typst, the quickest general typesetter that pip installs.

python with_typst.py deck.csv OUT.pdf

It shapes the text, shrinks it to fit and prints backs. It draws a pentagon for each icon, and checks nothing.
"""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import typst

FONTS = Path(__file__).resolve().parent.parent / "fonts"
SOURCE = b"""
#set page(paper: "a4", margin: (x: 9.75mm, y: 15.15mm))
#set text(font: "Alegreya Sans", size: 9pt)
#let icon = polygon.regular(vertices: 5, size: 28mm, fill: black)
#let card(inside) = box(width: 63.5mm, height: 88.8mm, inset: 3mm, fill: navy,
  box(width: 100%, height: 100%, inset: 2mm, radius: 2mm, fill: white, inside))
#let rules(typed) = context {
  let parts = typed.split("**").enumerate()
  let words = for (index, part) in parts { if calc.even(index) { part } else { strong(part) } }
  let fits(size) = measure(text(size, words), width: 53mm).height <= 36mm
  text((10pt, 9pt, 8pt, 7pt, 6pt).find(fits), words)
}
#for nine in csv(sys.inputs.deck, row-type: dictionary).chunks(9) {
  page(grid(columns: 3, ..nine.map(row => card[
    #text(14pt)[*#row.score* #h(1fr) #row.name #h(1fr) *#row.score*]
    #align(center, icon)
    #rules(row.text)
  ])))
  page(grid(columns: 3, ..nine.map(_ => card(align(center + horizon, icon)))))
}
"""

if __name__ == "__main__":
    deck, target = sys.argv[1:]
    with TemporaryDirectory() as fonts:
        # Typst reads every font that it is shown, so it is shown only the two that it needs.
        for style in ("Regular", "Bold"):
            shutil.copy(FONTS / f"AlegreyaSans-{style}.ttf", fonts)
        options = {"font_paths": [fonts], "ignore_system_fonts": True, "sys_inputs": {"deck": f"/{deck}"}}
        typst.compile(SOURCE, target, root=".", **options)
