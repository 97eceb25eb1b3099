"""Text as measured words, each in a font that has its letters. Widths are in ems."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, groupby
from typing import NamedTuple

from generator.assets.collection import Assets
from generator.assets.fonts import Cut
from generator.assets.images import Image
from generator.diagnostics import Mistake
from generator.geometry.outlines import Outline
from generator.text.markup import Run

ICON_SIZE = 1.1
ICON_ROOM = 0.05

_TOKEN = re.compile(r"[^ ]+ *| +")
_CJK = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_FIRST = "、。，．：；？！）］｝〕〉》」』】ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ・…,.:;?!)\\]%”’"
_NEVER_LAST = "（［｛〔〈《「『【(\\[“‘"
_AFTER_HYPHEN = r"(?<=[^\W\d]{2}[-/–—])(?=[^\W\d]{2})"
_BREAK = (
    rf"{_AFTER_HYPHEN}|(?<=\u200b)|(?:(?<=[{_CJK}])|(?=[{_CJK}]))(?<![{_NEVER_LAST}])(?![{_NEVER_FIRST}])"
)
_ENDS_IN_A_BREAK = rf"[{_CJK}\u200b](?<![{_NEVER_LAST}])$"
_STAND_INS = {ord(space): " " for space in "\u00a0\u2007\u2009\u202f"} | {0x2011: "-", 0x2010: "-"}
_STAND_INS |= dict.fromkeys((173, 65279, 8288, 65038, 65039, *range(8203, 8207)), "")
_STAND_INS |= {0x202A: "", 0x202C: ""}
# Indic and South-East Asian scripts, whose letters join and change places.
_SHAPED = "[\u0900-\u109f\u1780-\u18af]"


class Fragment(NamedTuple):
    """Characters in one font. After each, the pen moves on by its width and its kern."""

    cut: Cut
    text: str
    advance: float
    kerns: tuple[float, ...]


@dataclass(slots=True, eq=False)
class Word:
    """Text that no line break splits. `text` and `advance` include the space after it, but not `width`."""

    text: str
    fragments: tuple[Fragment, ...]
    width: float
    advance: float
    may_end_line: bool
    icon: Outline | Image | None = None
    fault: Mistake | None = None
    is_underlined: bool = False


def _script_fault(text: str) -> Mistake | None:
    for character in () if text.isascii() else text:
        is_right_to_left = unicodedata.bidirectional(character) in ("R", "AL", "RLE", "RLO", "RLI")
        if is_right_to_left or re.match(_SHAPED, character):
            script = unicodedata.name(character, "This").split()[0].title()
            why = "is written right to left" if is_right_to_left else "joins and reorders its letters"
            message = f"{script} text {why}, which Pressgang cannot set."
            return Mistake("unsupported-script", message, "Save the words as an image, and print that.")
    return None


def _missing(character: str) -> Mistake:
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    shown = f"'{character}' ({name})" if character.isprintable() else f"the invisible character {name}"
    hint = "Put a .ttf or .otf font that has it in the game's fonts/ folder, or use an :icon: in its place."
    return Mistake("missing-glyph", f"No font has {shown}.", hint, subject=character)


class _MeasuredWords(dict[str, tuple[Word, ...]]):
    """The words of one family in one style, each measured once."""

    def __init__(self, typeface: "Typeface", bold: bool, italic: bool) -> None:
        self._typeface, self._bold, self._italic = typeface, bold, italic
        self._cut = typeface.assets.fonts.cut(typeface.family, bold, italic)

    def __missing__(self, token: str) -> tuple[Word, ...]:
        text = token.rstrip(" ")
        # The fuller patterns are slow to compile, and most decks never need them.
        is_plain = max(text, default="") < "\u2e80" and "\u200b" not in text
        parts = [part for part in re.split(_AFTER_HYPHEN if is_plain else _BREAK, text) if part] or [""]
        breaks = not is_plain and bool(re.search(_ENDS_IN_A_BREAK, text))
        last = self._word(parts[-1], spaced=text != token, breaks=breaks)
        self[token] = (*(self._word(part, spaced=False, breaks=True) for part in parts[:-1]), last)
        return self[token]

    def _word(self, typed: str, spaced: bool, breaks: bool) -> Word:
        text = typed.translate(_STAND_INS)
        fault = _script_fault(text)
        fragments = []
        for cut, letters in () if fault else self._by_font(text):
            if cut is None:
                fault = fault or _missing(letters[0])
            else:
                fragments.append(self._fragment(cut, letters))
        width = sum(fragment.advance for fragment in fragments)
        if spaced:
            fragments.append(self._fragment(next(cut for cut in self._chain() if cut.font.has(" ")), " "))
        advance = sum(fragment.advance for fragment in fragments)
        self._typeface.has_oddities |= fault is not None
        self._typeface.is_faked |= any(
            fragment.cut.slanted or fragment.cut.thickened for fragment in fragments
        )
        return Word(text + " " * spaced, tuple(fragments), width, advance, spaced or breaks, fault=fault)

    def _chain(self) -> Iterator[Cut]:
        yield self._cut
        yield from self._typeface.assets.fonts.chain(self._typeface.family, self._bold, self._italic)

    def _by_font(self, text: str) -> list[tuple[Cut | None, str]]:
        if self._cut.font.has(text):
            return [(self._cut, text)] if text else []
        # A word looks better all in a second font than with one letter borrowed from it.
        letters = "".join(filter(str.isalpha, text))
        first = next((cut for cut in self._chain() if cut.font.has(letters)), self._cut)

        def cut_for(character: str) -> Cut | None:
            return next((cut for cut in chain([first], self._chain()) if cut.font.has(character)), None)

        return [(cut, "".join(characters)) for cut, characters in groupby(text, cut_for)]

    def _fragment(self, cut: Cut, text: str) -> Fragment:
        width, kerns = cut.font.measure(text)
        if extra := self._typeface.tracking + 0.03 * cut.thickened:
            width, kerns = width + extra * len(text), tuple(kern + extra for kern in kerns)
        return Fragment(cut, text, width, kerns)


class Typeface:
    """A family as one style sets it. Bold and italic text stand out from that style."""

    def __init__(self, assets: Assets, family: str, bold: bool, italic: bool, tracking: float) -> None:
        self.assets, self.family, self.tracking = assets, family, tracking
        self._bold, self._italic = bold, italic
        self.cut = assets.fonts.cut(family, bold, italic)
        self._by_style: dict[tuple[bool, bool], _MeasuredWords] = {}
        self._icons: dict[str, Word] = {}
        # Until a word has an icon, underline or fault, or needs a made-up bold or italic, none is searched.
        self.has_oddities = False
        self.is_faked = False

    def words(self, runs: list[Run], uppercase: bool = False) -> list[Word]:
        words: list[Word] = []
        for text, bold, italic, is_icon, is_underlined in runs:
            if is_icon:
                if words and words[-1].icon:
                    words.append(_BETWEEN_ICONS)
                words.append(self._icons.get(text) or self._icon(text))
                continue
            style = (bold or self._bold, italic != self._italic)
            if style not in self._by_style:
                self._by_style[style] = _MeasuredWords(self, *style)
            text = text.upper() if uppercase else text
            tokens = _TOKEN.findall(unicodedata.normalize("NFC", text).replace("\t", " "))
            found = chain.from_iterable(map(self._by_style[style].__getitem__, tokens))
            words += (replace(word, is_underlined=True) for word in found) if is_underlined else found
            self.has_oddities |= is_underlined
        return words

    def _icon(self, name: str) -> Word:
        self.has_oddities = True
        width = ICON_SIZE + 2 * ICON_ROOM
        word = self._icons[name] = Word(f":{name}:", (), width, width, may_end_line=False)
        try:
            word.icon = self.assets.icon(name)
        except Mistake as fault:
            hint = rf"{fault.hint} For plain colons, type \:."
            word.fault = Mistake(fault.code, fault.message, hint, subject=name)
        return word


_BETWEEN_ICONS = Word("", (), 0, 0, may_end_line=True)
