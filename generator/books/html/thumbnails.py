"""Redraws a face for a small picture that has its words printed beside it."""

from dataclasses import replace

from generator.faces.face import Face, Inset, Mark, Shape, Text
from generator.faces.reach import scale_of
from generator.geometry import Box
from generator.geometry.outlines import rectangle

# In points, on the page.
_LEAST_READABLE = 4
# A name or a figure has no more words than this. Anything longer is a rule.
_MOST_WORDS = 2
_OPACITY = 0.3


def thumbnail(face: Face, scale: float, name: str) -> Face:
    """Put a faint bar for each line of the rules, and of whatever is too small to read at this scale."""
    marks: list[Mark] = []
    is_barred = False
    for mark in face.marks:
        if isinstance(mark, Inset):
            inner = scale * (scale_of(mark) if mark.frame else 1)
            marks.append(replace(mark, face=thumbnail(mark.face, inner, name)))
        elif mark.origin.is_inline:
            marks += [] if is_barred else [mark]
        elif is_barred := isinstance(mark, Text) and not _stays(mark, scale, name):
            assert isinstance(mark, Text)
            marks += (_bar(mark, line) for line in mark.block.line_boxes())
        else:
            marks.append(mark)
    return Face(face.size, tuple(marks))


def _stays(text: Text, scale: float, name: str) -> bool:
    said = text.block.plain
    is_label = said.casefold() == name.casefold() or (
        len(said.split()) <= _MOST_WORDS and "text" not in text.origin.fields
    )
    return is_label and text.block.least_size * scale_of(text) * scale >= _LEAST_READABLE


def _bar(text: Text, line: Box) -> Shape:
    box = Box(line.x, line.y + line.height * 0.25, line.width, line.height * 0.7)
    return Shape(rectangle(box, box.height / 2), text.color.faded(_OPACITY), None, text.frame)
