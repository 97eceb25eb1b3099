"""A keyword or an icon is spelt in two ways.

One is a slip from the other, or they differ only in a space or a hyphen. The spelling in `keywords` in
game.yaml is taken to be right, or else the commoner one. A misspelt keyword loses its style and its reminder.

Fails:

    # game.yaml
    keywords: {Flying: {}}
    # cards.yaml
    - {name: Gull, text: Flyng.}

Passes:

    # cards.yaml
    - {name: Gull, text: Flying.}
"""

import re
from collections import Counter
from collections.abc import Iterator

from generator.checks.words.reading.columns import other_words
from generator.checks.words.reading.passages import Passage, Prose, prose_of
from generator.checks.words.reading.slips import Slips, is_changed_letter
from generator.checks.words.reading.suspects import suspects
from generator.checks.words.reading.terms import terms_of
from generator.diagnostics import Diagnostic, plural
from generator.model.game import Game

_CODE = "misspelt-keyword"


def check(game: Game) -> Iterator[Diagnostic]:
    terms = terms_of(game)
    declared = [form for name, one in game.settings.keywords.items() for form in (name, *one.other_forms)]
    uses = Counter({name: len(uses) for name, uses in terms.set_off.items()})
    usual = [name for name, times in uses.most_common() if times > 1]
    if declared or usual:
        yield from _keywords(game, declared, usual)
    if terms.icons:
        yield from _icons(game)


def _keywords(game: Game, declared: list[str], usual: list[str]) -> Iterator[Diagnostic]:
    from generator.checks.words.reading.misspellings import misspellings
    from generator.checks.words.reading.names import Names

    prose, known = prose_of(game), [*declared, *usual]
    names = [card.name for deck in game.decks for card in deck.cards if "name" in card.fields]
    found = suspects(prose, known, [*names, *other_words(game)])
    slips = misspellings(prose, found, Names(zip(known, known, strict=True))) if found else ()
    for passage, at, typed, meant in (*slips, *_other_forms(prose, declared, usual)):
        message = f"'{typed}' is spelt '{meant}' {'in game.yaml' if meant in declared else 'on other cards'}."
        yield prose.warning(_CODE, passage, at, message, f"Did you mean '{meant}'?")


def _other_forms(
    prose: Prose, declared: list[str], usual: list[str]
) -> Iterator[tuple[Passage, tuple[int, int], str, str]]:
    """Find keywords that have another space or hyphen or, if declared, a capital too few."""
    # Words run together, as in [SeaChart], stand for an icon. Prose is right to write them apart.
    spelt = [name for name in usual if not re.search("[a-z][A-Z]", name)]
    by_letters = {_letters(name): name for name in reversed([*declared, *spelt])}
    for passage in prose.passages:
        for word in re.finditer(r"\b[^\W\d_a-z][^\W\d_]*(?=([ -][^\W\d_]+)?)", passage.text):
            for typed in {word[0], word[0] + (word[1] or "")}:
                meant = by_letters.get(_letters(typed))
                if not meant or typed in declared:
                    continue
                # Outside bold or brackets, grammar may join the words ("first-strike damage"), or an id may.
                end = word.start() + len(typed)
                if meant not in declared and not re.match(r"[.:]?[]*<]", passage.text[end : end + 2]):
                    continue
                is_unstyled = meant in declared and " " in meant and typed[1:] not in meant + meant.upper()
                if is_unstyled or re.sub("[^ -]", ".", typed) != re.sub("[^ -]", ".", meant):
                    yield passage, (word.start(), end), typed, meant


def _icons(game: Game) -> Iterator[Diagnostic]:
    icons = terms_of(game).icons
    slips = Slips(icons)
    for typed, uses in icons.items():
        for meant in slips.near(typed):
            if len(icons[meant]) >= 2 * len(uses) and len(meant) > 3 + is_changed_letter(typed, meant):
                message = f":{typed}: is :{meant}: in {plural(len(icons[meant]), 'other place')}."
                for use in uses:
                    yield prose_of(game).warning(_CODE, *use, message, f"Did you mean :{meant}:?")
                break


def _letters(words: str) -> str:
    return words.casefold().replace(" ", "").replace("-", "")
