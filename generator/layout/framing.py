"""Places an image in its box, by `fit`, `focus`, `zoom` and `flip`, which a card may set for its own art."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from generator.diagnostics import BadValue, Report
from generator.faces.face import Frame
from generator.geometry import Box, Matrix, Size
from generator.layout.key_values import SIDES
from generator.layout.keys import IMAGE_KEYS
from generator.model.card import FRAMING_FIELDS, Card

# `align` also takes the values that are meant for text.
_ACROSS = SIDES | {"end": 1.0, "justify": 0.5}

# The most that `fit: auto` crops from a picture's width, and from its height, where the heads are.
_SPARE = (0.25, 0.12)


class CardFraming(NamedTuple):
    art: str
    values: tuple[tuple[str, Any], ...]


def card_framing(card: Card, item: str, report: Report) -> CardFraming | None:
    """Read a card's `pg_fit`, `pg_focus`, `pg_zoom` and `pg_flip`, if it has any."""
    if FRAMING_FIELDS.isdisjoint(card.fields):
        return None
    values = []
    for key in IMAGE_KEYS:
        try:
            if f"pg_{key}" in card.fields:
                values.append((key, IMAGE_KEYS[key].read(card.fields[f"pg_{key}"], {})))
        except BadValue as failure:
            report.add(failure.at(card.at(f"pg_{key}"), item))
    return CardFraming(str(card.fields.get(card.stand_ins.get("art", "art"), "")), tuple(values))


def image_place(box: Box, size: Size, values: Mapping[str, Any]) -> Box:
    """The box of the whole image, which may overhang `box`."""
    fit, focus = values.get("fit", "cover"), values.get("focus")
    if focus is None and ("align" in values or "valign" in values):
        focus = _ACROSS[values.get("align", "center")], SIDES[values.get("valign", "center")]
    place = box.fitted(size, cover=fit != "contain")
    if fit == "auto" and focus is None:
        crops_much = any(1 - box[2 + axis] / place[2 + axis] > _SPARE[axis] for axis in (0, 1))
        place = box.fitted(size) if crops_much else place
    if focus is None and "zoom" not in values:
        return place
    starts, lengths = [], [side * values.get("zoom", 1) for side in place[2:]]
    for axis, share in enumerate(focus or (0.5, 0.5)):
        room, length = box[2 + axis], lengths[axis]
        # The focus is as near the middle as it can be without leaving a gap.
        shown = 1 - share if _flips(values)[axis] else share
        cropped = min(max(room / 2 - shown * length, room - length), 0)
        starts.append(box[axis] + (cropped if length > room else share * (room - length)))
    return Box(*starts, *lengths)


def _flips(values: Mapping[str, Any]) -> tuple[bool, bool]:
    flip = values.get("flip")
    return flip in ("horizontal", "both"), flip in ("vertical", "both")


def flipped(frame: Frame | None, place: Box, values: Mapping[str, Any]) -> Frame | None:
    across, down = _flips(values)
    if not (across or down):
        return frame
    (x, y), outer = place.centre, frame or Frame()
    mirror = Matrix(-1 if across else 1, 0, 0, -1 if down else 1, 2 * x * across, 2 * y * down)
    return Frame(mirror.then(outer.matrix), outer.clips)
