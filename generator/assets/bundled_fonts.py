"""The font families that come with Pressgang, and the text that each is for."""

import re
import unicodedata
from functools import cache

from generator.assets.font import Font, FontFile
from generator.paths import FONTS

EMOJI = "Twemoji Mozilla"
EMOJI_CREDIT = "Emoji: Twemoji, by Twitter and contributors (CC BY 4.0)"
MAIN_FAMILIES = ("Alegreya", "Alegreya Sans", "Pirata One", "DejaVu Sans")
LAST_RESORTS = ("Alegreya", "DejaVu Sans")
SYMBOL_FAMILIES = (EMOJI, "Noto Sans Symbols", "Noto Sans Symbols2")
_SCRIPTS = (
    *("Arabic", "Hebrew", "Thaana", "Ethiopic", "Thai", "Lao", "Khmer", "Myanmar", "Sinhala"),
    *("Devanagari", "Bengali", "Gurmukhi", "Gujarati", "Oriya", "Tamil", "Telugu", "Kannada", "Malayalam"),
)
_BY_SCRIPT = {script.upper(): f"Noto Sans {script}" for script in _SCRIPTS}
FAMILIES = (*MAIN_FAMILIES, *_BY_SCRIPT.values(), *SYMBOL_FAMILIES)
# What Unicode shows as a colour picture, unless U+FE0E follows. Other signs are pictures before U+FE0F.
_PICTURE = (
    "(?:[⌚⌛⏩-⏬⏰⏳◽◾☔☕♈-♓♿⚓⚡⚪⚫⚽⚾⛄⛅⛎⛔⛪⛲⛳⛵⛺⛽✅✊✋✨❌❎❓-❕❗➕-➗➰➿⬛⬜⭐⭕🀄🃏\U0001f1e6-\U0001faff](?!\ufe0e)"
    "|.[\ufe0f\u20e3\U0001f3fb-\U0001f3ff])"
)


def is_emoji(text: str) -> bool:
    """Whether `text` starts with an emoji that is meant to be in colour, as ⚡ is and ♥ is not."""
    return not text.isascii() and re.match(_PICTURE, text) is not None


def script_of(character: str) -> str:
    """The first word of a character's Unicode name. For a letter, that is its script: LATIN, THAI, CJK."""
    return unicodedata.name(character, "").partition(" ")[0]


def script_families(text: str) -> list[str]:
    """The families for the scripts that are in `text`."""
    return list(dict.fromkeys(filter(None, map(_BY_SCRIPT.get, map(script_of, dict.fromkeys(text))))))


@cache
def files_of(family: str) -> list[FontFile]:
    paths = sorted(FONTS.glob(family.replace(" ", "") + "-*.ttf"))
    return [FontFile(path, "Bold" in path.stem, "Italic" in path.stem) for path in paths]


@cache
def font_in(file: FontFile) -> Font:
    return Font(file.path, file.path.read_bytes())
