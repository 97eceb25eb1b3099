"""Cards use a keyword or an icon that the rules never mention.

A keyword is one of `keywords` in game.yaml, or a capitalised word in a column `keywords`, or in bold:
on several cards, or standing alone. An icon is one in a card's text, as in `:shield:`.
It counts as explained if rules.md or a scenario has it, or if a card does the explaining: with a `reminder`,
with words in brackets after it, or with the icon's own word beside it. A game with no rules.md is left alone.
Doubtful cases are left to `unexplained-term`.

Fails:

    # game.yaml
    keywords: {Flying: {}}
    # cards.yaml
    - {name: Gull, text: Flying.}
    # rules.md
    # Play
    Take turns.

Passes:

    # rules.md
    # Play
    Take turns. Nothing can block a card with Flying.
"""

import re
from collections.abc import Iterator

from generator.checks.words.reading.columns import categories, other_words
from generator.checks.words.reading.passages import count_words, prose_of
from generator.checks.words.reading.terms import KEYWORD_FIELDS, Use, terms_of
from generator.diagnostics import Diagnostic, plural
from generator.model.game import Game

_DECLARE = "Explain it in rules.md, or give it a `reminder` under `keywords` in game.yaml."
# What follows a keyword that a card explains: "Raid 2 (Steal gold.)", "Raid: steal gold", "**Raid.** Steal".
_EXPLAINED = r"[^(\w]{0,6}(?:[0-9X]+[^(\w]{0,6})?\(|\W{0,3}(?::| [-–—] )|\.\*\* \w"


def check(game: Game) -> Iterator[Diagnostic]:
    return (one for one in unexplained(game) if one.code == "unexplained-keyword")


def unexplained(game: Game) -> Iterator[Diagnostic]:
    """Find the keywords and icons that the rules never mention."""
    prose = prose_of(game)
    if not prose.rulebook or not any(terms_of(game)):
        return
    rules = " ".join(passage.text for passage in prose.off_cards).casefold()
    stems, set_off = _stems(rules), terms_of(game).set_off
    keywords, icons = list(_keywords(game, rules, stems)), list(_icons(game, rules))
    # Where the rules pass over most such words, bold is for emphasis, or the glossary is elsewhere.
    is_habit = sum(term in set_off for term, _, _ in keywords) > max(2, len(set_off) / 2)
    doubtful = {
        term for term, uses in set_off.items() if is_habit or (" " in term and not any(map(_is_last, uses)))
    }
    doubtful.update(term for term, uses in set_off.items() if all(_before(use)[-1:] == "[" for use in uses))
    if icons and not re.search(r"(?<!\w):[a-z][\w-]{0,60}:", rules):
        doubtful.update(term for term, _, _ in icons if stems & _stems(term.removeprefix("The icon")))
    for term, uses, hint in (*keywords, *icons):
        cards = plural(len({id(use.passage.source) for use in uses}), "card")
        code = "unexplained-term" if term in doubtful else "unexplained-keyword"
        yield prose.warning(code, *uses[0], f"{term} is on {cards}, but the rules never mention it.", hint)


def _keywords(game: Game, rules: str, stems: set[str]) -> Iterator[tuple[str, list[Use], str]]:
    terms = terms_of(game)

    def is_in_rules(name: str) -> bool:
        # A script without spaces has no words to look among.
        return _stems(name) <= stems or (not name.isascii() and name.casefold() in rules)

    has_glossary = "glossary(" in rules or ".meaning" in rules
    for name, uses in terms.declared.items():
        keyword = game.settings.keywords[name]
        is_printed = keyword.reminder or (keyword.meaning and has_glossary)
        if not is_printed and not any(map(is_in_rules, (name, *keyword.other_forms))):
            yield name, uses, "Put {{ glossary() }} in rules.md." if keyword.meaning else _DECLARE
    # Cards also set the names of cards and of categories in bold.
    names = [*other_words(game), *(card.name for deck in game.decks for card in deck.cards)]
    columns = (each for deck in game.decks for each in categories(deck).items() if "keyword" not in each[0])
    names += count_words(" ".join(value for _, values in columns for value in values))
    named = set(map(str.casefold, names))
    for name, uses in terms.set_off.items():
        is_listed = uses[0].passage.path[0] in KEYWORD_FIELDS
        # "Gull Egg" needs no entry of its own, if Gull is a card and the rules tell of eggs.
        rest = " ".join(word for word in name.casefold().split() if word not in named)
        is_named = name.casefold() in named or is_in_rules(rest)
        is_keyword = is_listed or ((uses[1:] or _is_alone(uses[0])) and not is_named)
        if (
            is_keyword
            and not is_in_rules(name)
            and not any(re.match(_EXPLAINED, _after(use)) for use in uses)
        ):
            yield name, uses, _DECLARE


def _icons(game: Game, rules: str) -> Iterator[tuple[str, list[Use], str]]:
    of_keywords = [keyword.icon for keyword in game.settings.keywords.values()]
    shown = {name.replace("_", "-") for name in re.findall(r":([\w-]+)(?=:)", rules) + of_keywords}
    for name, uses in terms_of(game).icons.items():
        beside = _stems(" ".join(f"{_before(use)} {_after(use)}" for use in uses))
        if name.casefold().replace("_", "-") not in shown and beside.isdisjoint(_stems(name)):
            yield f"The icon :{name}:", uses, f"Write :{name}: in rules.md, and say what it means."


def _stems(text: str) -> set[str]:
    """Enough of each word to know it in another form."""
    return {re.sub("(?<=...)(?:ing|ed|es|s|e)$", "", word)[:7] for word in count_words(text.casefold())}


def _is_alone(use: Use) -> bool:
    """Whether a word is a sentence by itself, and the last of its line."""
    before, after = use.passage.text[: use.at[0]].rstrip("*[ "), use.passage.text[use.at[1] :]
    return before[-1:] in ".\n" and not after.partition("\n")[0].strip("*]. 0123456789X")


def _is_last(use: Use) -> bool:
    """Whether words in bold or brackets end a text by themselves, and so are no title for what follows."""
    after = use.passage.text[use.at[1] :]
    return _is_alone(use) and "\n" not in after.strip() and any(mark in after for mark in "*]")


def _before(use: Use) -> str:
    return use.passage.text[max(0, use.at[0] - 12) : use.at[0]].rpartition(":")[2]


def _after(use: Use) -> str:
    return re.sub(r":[\w-].*", "", use.passage.text[use.at[1] : use.at[1] + 16])
