"""One card with one box of text, 40 by 20 mm, and 10 mm from its corner."""

import json

from PIL import ImageOps

from tests.support.layouts import drawn
from tests.support.pdf import pixels

TEXT = "elements: [{{text: '{{{{ card.text }}}}', x: 10, y: 10, width: 40, height: 20, {}}}]"


def card(text):
    return f"- name: Cannon\n  text: {json.dumps(text, ensure_ascii=False)}\n"


def set_text(folder, text, keys="", **files):
    return drawn(folder, TEXT.format(keys), card(text), **files)


def ink_box(pdf):
    return ImageOps.invert(pixels(pdf).convert("L")).point(lambda level: 255 * (level > 100)).getbbox()
