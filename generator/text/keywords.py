"""Finds a game's keywords in text: whole words, in the case that they were written in or in capitals."""

import re
from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import NamedTuple

from generator.model.languages import upper
from generator.model.wording import Keyword
from generator.text.markup import Run

# What carries a word on: a letter, digit or accent, but none of a script that is written without spaces.
_LETTER = (
    r"(?:[^\W_\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff]"
    r"|[\u00ad\u0300-\u036f\u0900-\u0963\u0966-\u0dff])"
)
_NUMBER = re.compile(rf"[ \u00a0]([-+−]?(?:\d+(?:[.,/–]\d+)?|X))(?!{_LETTER})")
# The span that keeps a word from being taken for a keyword.
PLAIN = "plain"


class Mention(NamedTuple):
    """A keyword in a text, with any number that follows it."""

    name: str
    number: str
    start: int
    end: int


class Keywords:
    def __init__(self, keywords: Mapping[str, Keyword], language: str) -> None:
        self._keywords = keywords
        written = {form: name for name, keyword in keywords.items() for form in keyword.other_forms}
        written |= {name: name for name in keywords}
        self._names = {upper(form, language): name for form, name in written.items()}
        self._names |= {upper(form[0], language) + form[1:]: name for form, name in written.items()}
        self._names |= written
        self._pattern = re.compile("|".join(map(_whole_word, sorted(self._names, key=len, reverse=True))))

    def mentions(self, text: str) -> Iterator[Mention]:
        """Find the keywords in words that have no markup."""
        place = 0
        while found := self._pattern.search(text, place):
            name = self._names[re.sub(r"\s", " ", found[0])]
            number = _NUMBER.match(text, found.end()) if self._keywords[name].number else None
            place = (number or found).end()
            yield Mention(name, number[1] if number else "", found.start(), place)

    def mentions_in(self, runs: list[Run]) -> list[Mention]:
        """Find the keywords in a paragraph. Places count an icon as one character."""
        return list(self.mentions("".join(map(_searched, runs))))

    def divided(self, runs: list[Run]) -> Iterator[tuple[Run, Mention | None]]:
        """Cut runs where keywords start and end, and give each piece with the keyword that it is part of."""
        mentions = self.mentions_in(runs)
        for run, start in zip(runs, accumulate(map(len, map(_searched, runs)), initial=0), strict=False):
            done = 0
            for mention in mentions if not run.icon else ():
                first, end = max(mention.start - start, 0), min(mention.end - start, len(run.text))
                if first < end:
                    if done < first:
                        yield run._replace(text=run.text[done:first]), None
                    yield run._replace(text=run.text[first:end]), mention
                    done = end
            if done < len(run.text):
                yield run._replace(text=run.text[done:]) if done else run, None


def _searched(run: Run) -> str:
    return "\ufffc" * (1 if run.icon else len(run.text)) if run.icon or PLAIN in run.spans else run.text


def _whole_word(form: str) -> str:
    # The first letter comes before the look behind it, which lets the search skip quickly over other words.
    before = f"(?<!{_LETTER}.)" if re.match(_LETTER, form[0]) else ""
    after = f"(?!{_LETTER})" if re.match(_LETTER, form[-1]) else ""
    return re.escape(form[0]) + before + r"\s".join(map(re.escape, form[1:].split(" "))) + after
