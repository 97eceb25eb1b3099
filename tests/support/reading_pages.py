"""Reads a finished PDF letter by letter, and says which words a reader would see.

It shares nothing with the product's check: it knows no HTML, and looks at one large picture of each page.
"""

import ctypes
import math
import re
from collections import defaultdict

import pypdfium2
import pypdfium2.raw as raw

LOST, DOUBTFUL, LEGIBLE = range(3)
_SCALE = 4


def read_words(pdf):
    """How well each made-up word between the covers can be read at its best, and the worst of all letters."""
    text, grades = "", []
    for page in list(pypdfium2.PdfDocument(pdf))[1:-1]:
        for letter, grade in _letters(page):
            text += letter
            grades.append(grade)
    words = defaultdict(int)
    for found in re.finditer("q([b-pr-z][aeou]){3}", text):
        words[found[0]] = max(words[found[0]], min(grades[found.start() : found.end()]))
    return words, min(grades, default=LEGIBLE)


def _letters(page):
    picture, characters = page.render(scale=_SCALE).to_pil().convert("L"), page.get_textpage()
    letters = [
        (chr(raw.FPDFText_GetUnicode(characters, n)).lower(), n) for n in range(characters.count_chars())
    ]
    letters = [(letter, n) for letter, n in letters if letter.isalnum() or letter == "•"]
    boxes = [characters.get_charbox(n) for _, n in letters]
    for (letter, n), box, overprint in zip(letters, boxes, _overprints(boxes), strict=True):
        size, ratio = _type_size(characters, n), _contrast(picture, box, page.get_height())
        if round(size) == 7 and box[1] > page.get_height() - 40:
            continue  # A running head, which repeats a chapter's words.
        if size < 3 or ratio < 1.25 or overprint > 0.6:
            yield letter, LOST
        else:
            yield letter, LEGIBLE if size >= 5 and ratio >= 3.3 and overprint < 0.25 else DOUBTFUL


def _type_size(characters, index):
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(characters, index, ctypes.byref(matrix))
    return raw.FPDFText_GetFontSize(characters, index) * math.hypot(matrix.c, matrix.d)


def _contrast(picture, box, page_height):
    """The contrast between the lightest and darkest of a letter, in the worse of its top and its foot."""
    left, bottom, right, top = (side * _SCALE for side in box)
    top, bottom = page_height * _SCALE - top, page_height * _SCALE - bottom
    if right < 0 or bottom < 0 or left > picture.width or top > picture.height:
        return 1
    if left < 1 or top < 0 or right > picture.width - 1 or bottom > picture.height:
        return 2
    ratios, part = [], max((bottom - top) * 0.4, 1)
    for upper, lower in ((top, top + part), (bottom - part, bottom)):
        dark, light = picture.crop((left - 1, upper, right + 1, lower + 0.5)).getextrema()
        ratios.append(((light / 255) ** 2.2 + 0.05) / ((dark / 255) ** 2.2 + 0.05))
    # A letter that has lost only its head or its foot can still be guessed.
    return min(ratios) if max(ratios) < 1.25 else max(min(ratios), 1.25)


def _overprints(boxes):
    """For each letter, the largest share of it that lies under a letter other than its neighbours."""
    shares, near = [0] * len(boxes), defaultdict(list)
    for index, box in enumerate(boxes):
        column, row = int(box[0] // 20), int(box[1] // 20)
        for other in (n for x in (-1, 0, 1) for y in (-1, 0, 1) for n in near[column + x, row + y]):
            left, bottom = map(max, box[:2], boxes[other][:2])
            right, top = map(min, box[2:], boxes[other][2:])
            if index - other > 1 and right > left and top > bottom:
                for each in (index, other):
                    area = (boxes[each][2] - boxes[each][0]) * (boxes[each][3] - boxes[each][1])
                    shares[each] = max(shares[each], (right - left) * (top - bottom) / area)
        near[column, row].append(index)
    return shares
