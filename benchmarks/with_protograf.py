"""The benchmark deck in protograf, with a star in place of each icon.

python benchmarks/with_protograf.py DECK.csv OUT.pdf
"""

import csv
import re
import sys
from pathlib import Path

import protograf as pg

deck, target = sys.argv[1:]
del sys.argv[1:]  # protograf reads the command line itself.
cards = list(csv.DictReader(Path(deck).read_text(encoding="utf-8").splitlines()))
rows = [[card["name"], card["score"], re.sub(r"\*\*(.*?)\*\*", r"<b>\1</b>", card["text"])] for card in cards]

pg.Create(filename=target, paper="A4", margin_left=0.9, margin_right=0.9, margin_top=1.4, margin_bottom=1.4)
pg.Data(data_list=[["Name", "Score", "Rules"], *rows])
pg.Deck(cards=len(rows), width=6.35, height=8.89, grid_marks=True)
pg.Card(
    "all",
    pg.text(text=pg.T("{{Name}}"), x=3.17, y=1, font_size=12),
    pg.text(text=pg.T("{{Score}}"), x=0.6, y=1, font_size=18),
    pg.text(text=pg.T("{{Score}}"), x=5.75, y=1, font_size=18),
    pg.star(cx=3.17, cy=3, radius=1.5, fill="black"),
    pg.text(text=pg.T("{{Rules}}"), x=0.4, y=4.8, width=5.55, height=3.9, html=True, font_size=9),
)
pg.CardBack("all", pg.star(cx=3.17, cy=4.4, radius=2, fill="black"))
pg.Save()
