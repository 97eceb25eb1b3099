"""Games whose one card shows a drawing, 40 by 20 mm, at its top left corner."""

import pytest

import generator
from tests.support.layouts import layout_game
from tests.support.pdf import fronts_pdf, pixels

LAYOUT = "elements: [{image: '{{ card.art }}', x: 0, y: 0, width: 40, height: 20, fit: contain}]"
RED, BLUE, WHITE, BLACK = (255, 0, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)


def svg(body):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} viewBox="0 0 200 100">{body}</svg>'


def drawing_game(folder, data, kind="svg", layout=LAYOUT, **files):
    return layout_game(folder, layout, f"- {{name: A, art: a.{kind}}}", **{f"art__a_{kind}": data}, **files)


def colors(game, places):
    """The colours at places in a box of 200 by 100."""
    image = pixels(fronts_pdf(game))
    return {(x, y): pytest.approx(image.getpixel((x * 2, y * 2)), abs=14) for x, y in places}


def said(game):
    return [(found.severity, found.code) for found in generator.check(game)]
