"""Shares out a card's height between its picture or name, its stats and its words, alike for like cards."""

import math
from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple, TypeVar

from generator.components.deck_design.contents import Content
from generator.geometry import CARD_SIZES, MM, Size

Measured = TypeVar("Measured")
# Lengths are in mm, on a card that is scaled to the size of a poker card, as the bundled layouts are.
_MARGINS = Size(13, 9)
_TYPE_LINE, _TILE, _BADGE, _NAME_PLATE, _FOOTNOTE = 6, 9.5, 10.6, 10, 2.4
# The least height of a large name's plate that has room for the name below a badge.
_BELOW_A_BADGE = 26
# The shares of the height that a picture may take, or a large name. There are few, as there are few sizes of
# type, so that an edit to one card seldom changes the others.
_PICTURE, _TITLE = (0.66, 0.58, 0.5, 0.42, 0.34), (0.5, 0.42, 0.34, 0.26)
_LEAST_WORDS = 17
# A card that is this many times as wide as it is high has its picture beside its words.
_WIDE = 1.15
# In characters.
_BRIEF, _LETTERS_FOR_A_TILE = 150, 20
# In points: the type size to leave room for, and the largest. By whether there is a picture, and few words.
_TYPE = {
    (True, True): (12, 12),
    (True, False): (9.5, 12),
    (False, True): (14, 14),
    (False, False): (11.5, 13),
}
_PROMPT_TYPE = (14, 22)
# Of the type size: a letter's width, and a line's height.
_LETTER, _LEADING = 0.44, 1.18


class Plan(NamedTuple):
    """The composition of a set of like cards."""

    # picture, title (a large name over words), text (a small name), stats (no words) or prompt (one text).
    form: str
    # The height of the name and picture. 0 leaves them all the room that is spare.
    top: float
    # Whether small numbers stand down the left edge, and not among the other stats.
    has_figures: bool = False
    # On a wide card, the width of the name and picture, which stand beside the rest.
    aside: float = 0
    # Whether the numbers at that edge have a strip to themselves.
    has_rail: bool = False
    has_type: bool = False
    # Whether the words are few enough to look best centred.
    is_brief: bool = False
    # The largest type for the words, in points.
    text_size: float = 0


def typical(items: Sequence[Measured], measure: Callable[[Measured], float]) -> Measured:
    """The item that is as large as nine in ten are. Room is left for it, and the rest are squeezed."""
    return sorted(items, key=measure)[math.ceil(0.9 * len(items)) - 1]


def is_much_shorter(content: Content, usual: Content) -> bool:
    """Whether a card would be nearly empty in the others' composition, as a name alone always is."""
    if not (content.length or content.has_type or content.figures or content.tiles):
        return True
    if not usual.length:
        return not content.length
    return usual.length > 2 * _BRIEF and content.length < 0.4 * usual.length


def plan_for(contents: Sequence[Content], trim: Size, allows_figures: bool = True) -> Plan:
    """Plan for cards with these contents, which all have a picture or all have none."""
    if not allows_figures:
        contents = [
            one._replace(figures=0, tiles=one.tiles + one.figures, tile_rows=one.rows_with_figures)
            for one in contents
        ]
    usual = typical(contents, lambda one: one.length + _LETTERS_FOR_A_TILE * (one.figures + one.tiles))
    # The most of each thing that any card has.
    most = Content(*map(max, zip(*contents, strict=True)))
    scale = min(own / poker for own, poker in zip(sorted(trim), CARD_SIZES["poker"], strict=True))
    room = Size(*(side / scale / MM - margin for side, margin in zip(trim, _MARGINS, strict=True)))
    # On a small card, type is not made quite as much smaller.
    larger = max(1, 0.85 / scale)
    plan = _composition(usual, most, room, larger)
    is_prompt = plan.form == "prompt" and not usual.lines
    with_lines = len([one for one in contents if one.lines]) if most.lines else 0
    at_the_edge = most.badges + most.figures * plan.has_figures
    fits_a_badge = plan.form == "picture" or (plan.form == "title" and plan.top >= _BELOW_A_BADGE)
    return plan._replace(
        has_figures=plan.has_figures and allows_figures,
        has_rail=at_the_edge > fits_a_badge and plan.form not in ("text", "prompt"),
        has_type=most.has_type,
        is_brief=is_prompt or (usual.length <= _BRIEF and 2 * with_lines < len(contents)),
        text_size=larger
        * (_PROMPT_TYPE if is_prompt else _TYPE[most.has_picture, usual.length <= _BRIEF])[1],
    )


def _composition(usual: Content, most: Content, room: Size, larger: float) -> Plan:
    (width, height), has_picture = room, most.has_picture
    has_stats, down_the_edge = most.figures or most.tiles, _BADGE * (most.badges + most.figures)

    def spare(size: float, has_figures: bool = False) -> float:
        """The height that is left above the words and stats of the usual card, in type of this size."""
        em = size * larger / MM
        words = max(usual.length * _LETTER * em / width * _LEADING * em + 5, _LEAST_WORDS)
        tiles = _TILE * (usual.tile_rows if has_figures else usual.rows_with_figures)
        return height - words - tiles - _TYPE_LINE * most.has_type - _FOOTNOTE * usual.footnote_rows

    if not most.length:
        if has_picture:
            return Plan("picture", 0, down_the_edge < 0.7 * height)
        return Plan("stats", max(0.3 * height, _BADGE * most.badges)) if has_stats else Plan("prompt", 0)
    if not (has_picture or most.has_name):
        return Plan("prompt" if spare(_PROMPT_TYPE[0]) > 0 else "text", _NAME_PLATE)
    if has_picture and width > _WIDE * height:
        return Plan(
            "picture",
            height,
            down_the_edge < height,
            aside=width * (0.56 if usual.length <= _BRIEF else 0.46),
        )
    shares, size = _PICTURE if has_picture else _TITLE, _TYPE[has_picture, usual.length <= _BRIEF][0]
    for type_size, has_figures in product((size, _TYPE[has_picture, False][0]), (True, False)):
        top = next((share for share in shares if share * height <= spare(type_size, has_figures)), 0) * height
        edge = down_the_edge if has_figures else _BADGE * most.badges
        if top and edge <= min(spare(type_size, has_figures), _PICTURE[0] * height):
            return Plan("picture" if has_picture else "title", round(max(top, edge), 1), has_figures)
    if has_picture:
        top = max(shares[-1] * height, _BADGE * most.badges)
        return Plan("picture", round(top, 1), down_the_edge <= top)
    return Plan("text", _NAME_PLATE)
