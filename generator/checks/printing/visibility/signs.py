"""What it takes for text or an icon to show, and the parts of it that are judged one by one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from typing import NamedTuple, TypeGuard

from generator.assets.colors import CLEAR, Color, contrast, luminance
from generator.faces.face import Icon, Inset, Mark, Picture, Shape, Text
from generator.faces.reach import matrix_of, on_face, scale_of
from generator.geometry import MM, Box
from generator.geometry.outlines import Outline, bounds
from generator.text.typeset import Block
from generator.text.words import Word

Sign = Text | Icon | Picture

# Text needs this contrast ratio. An icon may be a watermark, so it needs only to differ by this much
# in red, green or blue.
LEAST_RATIO = 3
LEAST_DIFFERENCE = 0.07
# In points. A thinner halo does not print as a line.
_THINNEST_HALO = 0.2
# Of the type size and of an icon's side. A wider halo fills the gaps, and so is all the ground there is.
_WIDE_HALO = {Text: 0.05, Icon: 0.1}
_DESCENT = 0.2
_SIGNS = frozenset("-−–+×.,")
_SIGNED_NUMBER = re.compile(r"[-−–+×.,][0-9]|^[-−–+][A-Z]")
LEAST_TYPE_SIZE = 4
LEAST_ICON_SIDE = 1 * MM
LEAST_ART_SIDE = 0.3 * MM


class Part(NamedTuple):
    """A word, or the whole of an icon or picture, in the sign's own coordinates."""

    word: str
    box: Box
    # Whether it keeps colours of its own, as an emoji does.
    is_colored: bool = False


def is_art(mark: Mark) -> TypeGuard[Picture]:
    return type(mark) is Picture and not mark.is_icon


def is_inline(mark: Mark) -> bool:
    return not isinstance(mark, Inset) and mark.origin.is_inline


def size_of(sign: Sign) -> float:
    """The type size, or the longer side, in the sign's own coordinates."""
    return sign.block.size if type(sign) is Text else max(box_of(sign)[2:])


def in_each_color(sign: Sign) -> list[tuple[Sign, Color | None]]:
    """Give a text all in each of its colours, with the `color` of the words that are really printed so."""
    if not (isinstance(sign, Text) and sign.tints):
        return [(sign, None)]
    return [(replace(sign, color=ink, tints=()), asked) for asked, ink in ((None, sign.color), *sign.tints)]


def box_of(sign: Sign) -> Box:
    return sign.block.ink if isinstance(sign, Text) else sign.box


def overflows(mark: Mark) -> bool:
    """Whether it is text that runs out of its box. That has been reported, wherever it lands."""
    return type(mark) is Text and max(mark.block.excess) > 0


def is_too_small(sign: Sign) -> bool:
    if isinstance(sign, Text):
        return sign.block.least_size * scale_of(sign) < LEAST_TYPE_SIZE
    if is_art(sign):
        return min(art_box(sign)[2:]) < LEAST_ART_SIDE
    return size_of(sign) * scale_of(sign) < LEAST_ICON_SIDE


def art_box(picture: Picture) -> Box:
    """Give the box, on the face, that a layout gave a picture. Its last clip crops it to that."""
    box = on_face(picture, picture.box)
    crop = bounds(picture.frame.clips[-1]) if picture.frame and picture.frame.clips else box
    return box.within(crop) if box.overlaps(crop) else box


def art_in_view(art: Picture, edge: Outline) -> Box | None:
    """Give the box, in its own coordinates, round what its clips and the face's edge leave of a picture."""
    outlines = (edge, *(art.frame.clips if art.frame else ()))
    left = reduce(Box.within, map(bounds, outlines), on_face(art, art.box))
    own = matrix_of(art).inverse().bounds(left).within(art.box)
    return own if min(*left[2:], *own[2:]) >= LEAST_ART_SIDE else None


def covers_of(sign: Sign, above: Sequence[Mark]) -> Sequence[Mark]:
    """Pick the marks that could hide a sign, and were not plainly meant to."""
    if not sign.origin.span.file:
        # What is drawn from Python, as a map is, stacks its own pieces on purpose.
        above = [m for m in above if isinstance(m, Text | Inset) or m.origin.span.file]
    if isinstance(sign, Text):
        return above
    if is_art(sign):
        # A frame may hide a card's own art by mistake. Any other picture is drawn on a picture on purpose.
        is_own = bool(sign.origin.fields)
        frames = [mark for mark in above if is_own and type(mark) is Picture and not mark.origin.fields]
        return [mark for mark in above if type(mark) is Shape or mark in frames]
    # A number on an icon leaves most of it showing.
    side = size_of(sign) * scale_of(sign)
    return [m for m in above if type(m) is not Text or m.halo or size_of(m) * scale_of(m) > side]


def has_wide_halo(sign: Text | Icon) -> bool:
    return bool(sign.halo and sign.halo.width > _WIDE_HALO[type(sign)] * size_of(sign))


def color_pairs(sign: Text | Icon) -> list[tuple[Color, Color]]:
    """List pairs of colours, each to be laid over the ground. The sign shows if any pair differs enough."""
    if not sign.halo or sign.halo.width * scale_of(sign) < _THINNEST_HALO:
        return [(sign.color, CLEAR)]
    ink, halo = sign.color, sign.halo.color
    alpha = ink.alpha + halo.alpha * (1 - ink.alpha)
    on_halo = (halo.mixed(ink, ink.alpha / (alpha or 1))._replace(alpha=alpha), halo)
    return [on_halo] if has_wide_halo(sign) else [on_halo, (ink, CLEAR), (halo, CLEAR)]


def shows_between(sign: Text | Icon, darkest: Color, lightest: Color) -> bool:
    """Whether the sign is sure to show on every ground from `darkest` to `lightest`."""
    for one, other in color_pairs(sign):
        ends = [(one.over(ground), other.over(ground)) for ground in (darkest, lightest)]
        if type(sign) is Text:
            is_on_one_side = len({luminance(a) < luminance(b) for a, b in ends}) == 1
            if is_on_one_side and min(contrast(a, b) for a, b in ends) >= LEAST_RATIO:
                return True
        else:
            steps = [sorted(a[channel] - b[channel] for a, b in ends) for channel in range(3)]
            if any(low >= LEAST_DIFFERENCE or high <= -LEAST_DIFFERENCE for low, high in steps):
                return True
    return False


def room_of(block: Block) -> Box:
    """Give the box that other words would keep to, if they were set in this one's place."""
    box, ink = block.box, block.ink
    return Box(box.x, ink.y, box.width, ink.height) if len(block.lines) == 1 else box


def line_boxes(block: Block) -> list[Box]:
    """Give each line's box, from the top of its capitals to the foot of its descenders."""
    return [box._replace(height=box.height + _DESCENT * block.size) for box in block.line_boxes()]


def words_on(block: Block, number: int, box: Box, color: Color | None) -> list[Part]:
    """List the words of one `color` on the line of this number and box. Its icons are marks of their own."""
    x, parts = box.x, []
    for word in block.lines[number].words:
        if word.icon is None and word.color == color and word.width > 0 and word.text.strip():
            is_emoji = word.is_colored and not any(map(str.isalnum, word.text))
            own = Box(x, box.y, word.width * block.size, box.height)
            parts += [Part(word.text.strip(), own, is_emoji), *_signs_in(word, own, block.size)]
        x += word.advance * block.size
    return parts


def _signs_in(word: Word, box: Box, size: float) -> Iterator[Part]:
    """Yield each sign in a number. A minus has little of its word's ink, but much of its meaning."""
    x, scale = box.x, size * word.scale
    for fragment in word.fragments if _SIGNED_NUMBER.search(word.text) else ():
        for cluster, kern in zip(fragment.clusters, fragment.kerns, strict=True):
            width = cluster.width / fragment.cut.font.em * scale
            if cluster.text in _SIGNS:
                yield Part(word.text.strip(), box._replace(x=x, width=width))
            x += width + kern * scale
