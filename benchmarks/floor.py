"""The least that ReportLab needs for the benchmark deck: no checks, no layouts, and stand-in icons.

python benchmarks/floor.py DECK.csv OUT.pdf
"""

import csv
import math
import sys
from functools import cache
from pathlib import Path

from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

FONTS = Path(__file__).resolve().parent.parent / "fonts"
CARD_WIDTH, CARD_HEIGHT, MARGIN = 180, 252, 11
XS = [(A4[0] - 3 * CARD_WIDTH) / 2 + column * CARD_WIDTH for column in range(4)]
YS = [(A4[1] + 3 * CARD_HEIGHT) / 2 - row * CARD_HEIGHT for row in range(4)]
CURVES_IN_AN_ICON = 200


@cache
def advance(word, font):
    return stringWidth(f"{word} ", font, 9)


def define_forms(canvas, icons):
    def point(step):
        angle, radius = step * math.tau / (3 * CURVES_IN_AN_ICON), 40 + 5 * (step % 3)
        return CARD_WIDTH / 2 + radius * math.cos(angle), 165 + radius * math.sin(angle)

    for icon in icons:
        canvas.beginForm(icon)
        outline = canvas.beginPath()
        outline.moveTo(*point(0))
        for step in range(0, 3 * CURVES_IN_AN_ICON, 3):
            outline.curveTo(*point(step + 1), *point(step + 2), *point(step + 3))
        canvas.drawPath(outline, fill=1, stroke=0)
        canvas.endForm()
    canvas.beginForm("crop")
    canvas.lines([(x, y, x, y + way) for x in XS for y, way in ((YS[0], 20), (YS[3], -20))])
    canvas.lines([(x, y, x + way, y) for y in YS for x, way in ((XS[0], -20), (XS[3], 20))])
    canvas.endForm()


def front(canvas, card):
    canvas.doForm(card["icon"])
    for words, size, x in ((card["name"], 12, 90), (card["score"], 18, 17), (card["score"], 18, 163)):
        canvas.setFont("Bold", size)
        canvas.drawCentredString(x, 225, words)
    text, room = canvas.beginText(MARGIN, 100), CARD_WIDTH - 2 * MARGIN
    for font, stretch in zip(("Regular", "Bold", "Regular"), card["text"].split("**"), strict=True):
        text.setFont(font, 9, leading=10.5)
        line = []
        for word in stretch.split():
            if advance(word, font) > room:
                text.textLine(" ".join(line))
                line, room = [], CARD_WIDTH - 2 * MARGIN
            line.append(word)
            room -= advance(word, font)
        text.textOut(" ".join([*line, ""]))
    canvas.drawText(text)


def main(deck, target):
    rl_config.useA85 = 0
    for style in ("Regular", "Bold"):
        registerFont(TTFont(style, str(FONTS / f"AlegreyaSans-{style}.ttf")))
    cards = list(csv.DictReader(Path(deck).read_text(encoding="utf-8").splitlines()))
    canvas = Canvas(target, A4, initialFontName="Regular")
    define_forms(canvas, {card["icon"] for card in cards} | {"back"})
    for first in range(0, len(cards), 9):
        for columns in (XS[:3], XS[2::-1]):
            for place, card in enumerate(cards[first : first + 9]):
                canvas.saveState()
                canvas.translate(columns[place % 3], YS[place // 3 + 1])
                if columns[0] == XS[0]:
                    front(canvas, card)
                else:
                    canvas.doForm("back")
                canvas.restoreState()
            canvas.doForm("crop")
            canvas.showPage()
    canvas.save()


if __name__ == "__main__":
    main(*sys.argv[1:])
