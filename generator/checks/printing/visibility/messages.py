"""Says what cannot be seen, why, and what to do."""

import math
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from generator import limits
from generator.checks.printing.findings import quoted
from generator.checks.printing.visibility import signs
from generator.checks.printing.visibility.signs import Sign, is_art
from generator.faces.face import Icon, Inset, Mark, Origin, Picture, Shape, Squeezed, Text
from generator.faces.reach import scale_of
from generator.geometry import MM

if TYPE_CHECKING:
    from generator.checks.printing.visibility.trials import Trial
    from generator.checks.printing.visibility.verdicts import Verdict

_MORE_ROOM = "Give it a size, or leave it more room in its row or column."


class Fault(NamedTuple):
    code: str
    # Of the mark to mend.
    origin: Origin
    # The message, before and after the words that name the component.
    before: str
    after: str
    hint: str


def _named(mark: Mark, word: str = "") -> str:
    if isinstance(mark, Text):
        is_all = word in ("", mark.block.plain)
        return quoted(mark) if is_all else f"'{word[:40]}' in {quoted(mark)}"
    if isinstance(mark, Icon):
        return f"the icon '{mark.name}'"
    if isinstance(mark, Picture):
        return (
            f"the icon '{mark.image.path.stem}'" if mark.is_icon else f"the picture '{mark.image.path.name}'"
        )
    if isinstance(mark, Shape):
        return "a shape" if mark.fill else "an outline"
    return "the picture of a card"


def _opening(mark: Mark, word: str = "") -> str:
    name = _named(mark, word)
    return name[0].upper() + name[1:]


def too_small(sign: Sign | Squeezed) -> Fault:
    if isinstance(sign, Squeezed):
        return Fault(
            "too-small", sign.origin, "An icon or picture", "has no room, and is left out", _MORE_ROOM
        )
    if isinstance(sign, Text):
        size = f"is set at only {_rounded_down(sign.block.least_size * scale_of(sign))} pt"
        hint = f"Give it a `size` and a `min_size` of {signs.LEAST_TYPE_SIZE} pt or more."
        shrunk = (word.text.strip() for line in sign.block.lines for word in line.words if word.scale < 1)
        return Fault("too-small", sign.origin, _opening(sign, next(shrunk, "")), size, hint)
    side = min(signs.art_box(sign)[2:]) if is_art(sign) else signs.size_of(sign) * scale_of(sign)
    return Fault(
        "too-small", sign.origin, _opening(sign), f"is only {_rounded_down(side / MM)} mm across", _MORE_ROOM
    )


def see_through(art: Picture) -> Fault:
    after = f"is all but invisible at {art.opacity:.0%} opacity"
    return Fault(
        "hidden-art", art.origin, _opening(art), after, "Raise its `opacity`, or leave it out with `if`."
    )


def too_crowded(sign: Sign | Squeezed) -> Fault:
    after = f"overlap more than {limits.OVERLAPS_ON_A_FACE:,} times, so not all are checked for being hidden"
    return Fault("limit-exceeded", sign.origin, "Things", after, "Draw a pattern as one picture.")


def lost(trial: "Trial", verdict: "Verdict") -> Fault:
    sign, culprit = trial.sign, verdict.culprit
    code, name = "text-overlap" if type(sign) is Text else "hidden-art", _opening(sign, verdict.word)
    if verdict.cause == "faint":
        return Fault("low-contrast", sign.origin, name, *_faintness(trial, verdict.ratio))
    if verdict.cause == "off the edge":
        return Fault(code, sign.origin, f"{name} runs over the cut", "", "Move it, or make it smaller.")
    if culprit is None:
        hint = "Move it inside the outline of the element that has `clip: true`."
        return Fault(code, sign.origin, f"{name} is cut off by a clip", "", hint)
    origin = Origin() if isinstance(culprit, Inset) else culprit.origin
    if verdict.cause == "overprinted":
        before = f"{_opening(culprit)} is printed over {_named(sign, verdict.word)}"
        return Fault(code, origin, before, "", "Move one of them, or put both in a row or column.")
    hint = "Draw it later, or move it clear."
    if origin.is_in_own_layout:
        line = f"line {origin.span.line} of {Path(origin.span.file).name}"
        hint = f"Draw it after the element on {line}, or move one of them."
    # Of the two, the designer can mend only the one in a layout of their own.
    origin = origin if origin.is_in_own_layout and not sign.origin.is_in_own_layout else sign.origin
    return Fault(code, origin, f"{name} is hidden by {_named(culprit)}", "", hint)


def _faintness(trial: "Trial", ratio: float) -> tuple[str, str]:
    sign = trial.sign
    what = "text" if type(sign) is Text else "icon"
    said = (
        f"has a contrast of only {_rounded_down(max(ratio, 1))} to 1"
        if what == "text"
        else "can hardly be seen"
    )
    opacity = sign.opacity if isinstance(sign, Picture) else sign.color.alpha
    hint = f"Make the {what} darker and its ground lighter, or the reverse."
    if opacity < 1:
        return f"{said} at {opacity:.0%} opacity", f"Raise its opacity. Or {hint[0].lower()}{hint[1:]}"
    if not isinstance(sign, Picture) and signs.has_wide_halo(sign):
        return f"{said} against its halo", f"Give a dark {what} a light halo, or the reverse."
    grounds = [mark for mark in trial.below if not isinstance(mark, Shape)]
    if grounds and grounds[-1] is trial.below[-1]:
        return f"{said} against {_named(grounds[-1])}", f"Give the {what} a `fill` or a `halo`, or move it."
    return f"{said} against its ground", hint


def _rounded_down(number: float) -> str:
    """Round so that a figure just short of a limit is not shown as the limit."""
    return f"{math.floor(number * 10 + 0.01) / 10:.1f}"
