"""Paints trials, and finds the first part of each that is lost, and to what."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import Literal, NamedTuple

from PIL import Image, ImageChops, ImageStat
from PIL.Image import Image as Pixels

from generator.checks.printing.visibility import sight
from generator.checks.printing.visibility.plates import DPI, PIXELS_TO_THE_EM, Plates
from generator.checks.printing.visibility.signs import Part, Sign, is_art, size_of
from generator.checks.printing.visibility.trials import Trial
from generator.faces.face import Face, Icon, Mark, PaintFaces, Picture, Text
from generator.faces.reach import extent, on_face, scale_of
from generator.geometry import MM

# The shares of ink that may be lost: of a word, and of any stretch of it as long as a letter.
_OF_A_WORD, _OF_A_LETTER = 0.3, 0.7
# Other letters make a word hard to read long before they hide it.
_OVERPRINTED = 0.05, 0.2
# An icon may carry a badge, but should not be cut.
_OF_AN_ICON, _CUT_FROM_AN_ICON = 0.6, 0.3
# Art, and an icon that is large or see-through, is often mostly out of sight on purpose.
_OF_AN_ORNAMENT, _OF_ART = 0.85, 0.97
_ORNAMENT_SIDE, _ORNAMENT_OPACITY = 25 * MM, 0.5
_MOST_SUSPECTS = 12

Cause = Literal["off the edge", "clipped", "covered", "overprinted", "faint"]


class Verdict(NamedTuple):
    cause: Cause
    word: str = ""
    # What covers it, or is printed over it.
    culprit: Mark | None = None
    # The contrast ratio of faint text.
    ratio: float = 1


def verdicts(trials: Sequence[Trial], paint: PaintFaces, judges_contrast: bool) -> list[Verdict | None]:
    """Judge the trials together, so that they share the cost of fonts and pictures."""
    cases = [_Case(trial, paint, judges_contrast) for trial in trials]
    painted = _painted([group for case in cases for group in case.faces], paint)
    return [case.verdict(*islice(painted, len(case.faces))) for case in cases]


def _painted(groups: list[list[Face]], paint: PaintFaces) -> Iterator[list[Pixels]]:
    images = iter(paint([face for group in groups for face in group], DPI))
    return (list(islice(images, len(group))) for group in groups)


def _total(mask: Pixels) -> float:
    return sum(level * count for level, count in enumerate(mask.histogram()))


def _allowed(sign: Sign, is_cut: bool = False) -> tuple[float, float | None]:
    """Give the shares of its ink that a part may lose: in all, and of any one letter."""
    if isinstance(sign, Text):
        return _OF_A_WORD, _OF_A_LETTER
    if is_art(sign):
        return _OF_ART, None
    opacity = sign.color.alpha if isinstance(sign, Icon) else sign.opacity
    if opacity < _ORNAMENT_OPACITY or size_of(sign) * scale_of(sign) > _ORNAMENT_SIDE:
        return _OF_AN_ORNAMENT, None
    return _CUT_FROM_AN_ICON if is_cut else _OF_AN_ICON, None


def _is_lost(ink: Pixels, kept: Pixels, in_all: float, of_a_letter: float | None = None) -> bool:
    """Whether too much of the ink lies where `kept` is black."""
    lost = ImageChops.multiply(ink, ImageChops.invert(kept))
    if _total(lost) > in_all * _total(ink):
        return True
    if of_a_letter is None or not lost.getbbox():
        return False
    # A letter is about two of these strips wide.
    strips = (max(round(4 * ink.width / PIXELS_TO_THE_EM), 2), 1)
    inks, losses = (
        [a + b for a, b in pairwise(each.resize(strips, Image.Resampling.BOX).tobytes())]
        for each in (ink, lost)
    )
    usual = sum(inks) / len(inks)
    return any(
        2 * some > usual and gone > of_a_letter * some for some, gone in zip(inks, losses, strict=True)
    )


class _Case:
    def __init__(self, trial: Trial, paint: PaintFaces, judges_contrast: bool) -> None:
        self._trial, self._sign = trial, trial.sign
        self._paint, self._judges_contrast = paint, judges_contrast
        self._plates = plates = Plates(trial)
        is_text = type(trial.sign) is Text
        self._texts = [mark for mark in trial.above if is_text and type(mark) is Text]
        self.faces = [
            plates.ink(),
            plates.ground(),
            plates.covers([], trial.cuts),
            plates.covers(trial.above, ()),
            plates.letters(self._texts),
        ]

    def verdict(self, *painted: list[Pixels]) -> Verdict | None:
        for part in self._trial.parts:
            place = self._plates.pixels_of(part.box)
            if found := self._judged(part, *([plate.crop(place) for plate in group] for group in painted)):
                return found
        return None

    def _judged(self, part: Part, *painted: list[Pixels]) -> Verdict | None:
        sign, (own, below, cuts, covers, letters) = self._sign, painted
        ink = ImageChops.invert((sight.through(own) if own[1:] else own[0]).convert("L"))
        ground = below[0] if below else Image.new("RGB", ink.size, "white")
        uncut = sight.uncovered(cuts) if cuts else Image.new("L", ink.size, 255)
        if _is_lost(ink, uncut, *_allowed(sign, is_cut=True)):
            is_off = self._trial.edge in self._trial.cuts and self._is_off_the_edge(part, ink)
            return Verdict("off the edge" if is_off else "clipped", part.word)
        in_view = ImageChops.darker(uncut, sight.uncovered(covers)) if covers else uncut
        if _is_lost(ink, in_view, *_allowed(sign)):
            return self._blame(part, ink)
        if letters and _is_lost(ink, letters[0].convert("L"), *_OVERPRINTED):
            return self._blame(part, ink, self._texts)
        if part.is_colored or not self._judges_contrast:
            return None
        strengths = sight.strength(sign, own, ground)
        showing = sight.showing(sign, strengths)
        if isinstance(sign, Picture) and not ink.getbbox():
            return Verdict("faint")
        if isinstance(sign, Picture) and sight.has_detail(own):
            # The rest of such an icon may rightly have the colour of its ground.
            ink = ImageChops.darker(ink, showing)
        elif _is_lost(ink, ImageChops.darker(showing, uncut), *_allowed(sign)):
            lost = sight.at_least(ImageChops.subtract(ink, showing), 1)
            usual = ImageStat.Stat(strengths, lost).median[0]
            return Verdict("faint", part.word, ratio=usual / sight.RATIO_STEPS)
        if covers:
            showing = sight.showing(sign, sight.strength(sign, own, ground, covers))
            if _is_lost(ink, ImageChops.darker(showing, uncut), *_allowed(sign)):
                return self._blame(part, ink)
        return None

    def _lost_to(self, part: Part, ink: Pixels, groups: list[list[Face]]) -> list[float]:
        """Paint each group of covers, and give the share of the part's ink that it takes."""
        place, coats = self._plates.pixels_of(part.box), _painted(groups, self._paint)
        kept = (ImageChops.multiply(ink, sight.through(coat).convert("L").crop(place)) for coat in coats)
        return [1 - _total(each) / _total(ink) for each in kept]

    def _is_off_the_edge(self, part: Part, ink: Pixels) -> bool:
        groups = [self._plates.covers([], clips) for clips in ((self._trial.edge,), self._trial.cuts)]
        to_the_edge, in_all = self._lost_to(part, ink, groups)
        return to_the_edge > 0.75 * in_all

    def _blame(self, part: Part, ink: Pixels, among: Sequence[Mark] = ()) -> Verdict:
        """Find the mark that takes the most of a part's ink."""
        place = on_face(self._sign, part.box)
        marks = among or self._trial.above
        suspects = [mark for mark in marks if on_face(mark, extent(mark)).overlaps(place)][-_MOST_SUSPECTS:]
        culprit = (suspects or marks)[-1]
        if len(suspects) > 1:
            shares = self._lost_to(part, ink, [self._plates.covers([mark], ()) for mark in suspects])
            culprit = suspects[shares.index(max(shares))]
        is_overprinted = type(culprit) is Text and type(self._sign) is Text
        return Verdict("overprinted" if is_overprinted else "covered", part.word, culprit)
