"""What words mean as icons: templates/icons/words.txt and translations.txt, and the icons' own names."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from generator.assets.icons import icon_names
from generator.paths import TEMPLATES

ENGLISH = "en"
Icons = tuple[str, ...]
# Parts of an icon's name that say how it is drawn, and not what it shows.
_MANNER = frozenset({"head", "face", "alt", "profile", "of", "the", "in", "and"})
_ACCENTS = re.compile("[\u0300-\u036f]")
_LETTERS = str.maketrans("łø’", "lo'") | {ord("œ"): "oe", ord("æ"): "ae"}


def folded(text: str) -> str:
    """Put text in lower case, without accents."""
    if text.isascii():
        return text.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold())).translate(_LETTERS)


def _lines(file: str) -> Iterator[str]:
    text = folded((TEMPLATES / "icons" / file).read_text("utf-8"))
    return (line for line in text.splitlines() if line and not line.startswith("#"))


def sections() -> dict[str, list[tuple[list[str], Icons]]]:
    """Read words.txt: under each heading, the words of each line and the icons after its colon."""
    found: dict[str, list[tuple[list[str], Icons]]] = {}
    for line in _lines("words.txt"):
        if line.startswith("["):
            rows = found.setdefault(line.strip("[]"), [])
        else:
            words, _, icons = line.partition(":")
            rows.append((words.split(), tuple(icons.split())))
    return found


class Vocabulary:
    """The two files as tables. They explain their own parts."""

    def __init__(self) -> None:
        read = sections()
        tables = {name: {word: icons for words, icons in read[name] for word in words} for name in read}
        self.hints, self.effects = tables["hints"], tables["effects"]
        self.neutral = tuple(tables["neutral"])
        self.alike = {word: words[0] for words, _ in read["alike"] for word in words}
        self.things: dict[str, Icons] = {}
        # Icons with several words to their name, by the last, each with the words before it.
        self.qualified: dict[str, list[tuple[str, frozenset[str]]]] = {}
        for name in icon_names():
            if name not in tables["never"]:
                self._add_icon(name)
        for word in (*self.hints, *tables["ignored"]):
            self.things.pop(word, None)
        self.things |= tables["things"]
        self.words = frozenset([*self.things, *self.hints, *tables["ignored"]])
        self._read_translations()
        small_words = {language: frozenset(words) for language, words in self.grammar["signs"].items()}
        self.signs = {ENGLISH: frozenset(tables["signs"]), **small_words}
        self.breaks = {ENGLISH: frozenset(tables["breaks"]), **small_words}

    def _add_icon(self, name: str) -> None:
        self.things[name] = (name,)
        *before, last = (part for part in name.split("-") if part not in _MANNER or part == name)
        if before:
            parts = frozenset(self.alike.get(part, part) for part in before)
            self.qualified.setdefault(self.alike.get(last, last), []).append((name, parts))
        else:
            self.things.setdefault(last, (name,))

    def _read_translations(self) -> None:
        languages, *rows = ([cell.split() for cell in line.split("|")] for line in _lines("translations.txt"))
        # For each language: its words in English, and from the rows marked with @, its grammar.
        self.translations: dict[str, dict[str, str]] = {code: {} for (code,) in languages[1:]}
        self.grammar: dict[str, dict[str, list[str]]] = {}
        for (english, *_), *cells in rows:
            if english.startswith("@"):
                self.grammar[english[1:]] = dict(zip(self.translations, cells, strict=True))
                continue
            for words, cell in zip(self.translations.values(), cells, strict=True):
                words.update(dict.fromkeys(cell, english))


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary()
