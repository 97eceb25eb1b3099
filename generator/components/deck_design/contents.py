"""Measures how much a card holds, and sorts its stats by where they can go."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from generator.components.stats import DeckStats, Stat
from generator.diagnostics import Mistake
from generator.templating.values import as_words
from generator.templating.views import CardView
from generator.text import house

LONGEST_IN_A_BADGE = 6
_MEASURED = ("text", "flavor", "cost", "score", "art", "icon")
_ICON = re.compile(r"\s*:[\w-]+:\s*")
# In characters: what a game's system has to say about a card, and the room lost at the end of a paragraph.
_WORDING, _LINE_END = 70, 20
_LINE_OF_SMALL_PRINT = 52
# Explains the house mark, on a card that shows it.
_HOUSE_KEY = Stat("pg_house", "", house.marked("house rule"), short=True)


class Content(NamedTuple):
    has_name: bool
    has_type: bool
    has_picture: bool
    has_house_marks: bool
    # The characters in its text, long stats and flavour, with some for the end of each paragraph.
    length: int
    # The characters in each. An icon counts as two.
    cost: int
    score: int
    # How many it has: of a short cost and score; of stats that are small numbers; of other short stats;
    # and of long ones with a label.
    badges: int
    figures: int = 0
    tiles: int = 0
    lines: int = 0
    # The rows that its tiles take; those that they take with the figures among them; and its small print's.
    tile_rows: int = 0
    rows_with_figures: int = 0
    footnote_rows: int = 0


class SortedStats(NamedTuple):
    short: list[Stat]
    long: list[Stat]
    minor: list[Stat]


def fits_a_badge(length: int) -> bool:
    return 0 < length <= LONGEST_IN_A_BADGE


def sorted_stats(stats: Sequence[Stat], deck: DeckStats, has_house_marks: bool = False) -> SortedStats:
    parts = SortedStats([], [], [])
    for stat in stats:
        (parts.minor if stat.name in deck.minor else parts.short if stat.short else parts.long).append(stat)
    parts.minor.extend([_HOUSE_KEY] * has_house_marks)
    return parts


def content_of(
    card: CardView, stats: Sequence[Stat], deck: DeckStats, has_rules: bool, has_kind: bool
) -> Content:
    """Measure a card. With `has_kind`, its type line says something even if it has no type."""
    said = [_words_of(card, role) if role in card else "" for role in _MEASURED]
    text, flavor, cost, score, art, icon = said
    short, long, minor = sorted_stats(stats, deck) if stats else ([], [], [])
    paragraphs = [text, flavor, *[f"{stat.label} {stat.value}" for stat in long]]
    badges = _badge_length(cost), _badge_length(score)
    paragraphs += [
        words for words, size in zip((cost, score), badges, strict=True) if size > LONGEST_IN_A_BADGE
    ]
    length = sum([len(words) + _LINE_END * (words.count("\n") + 1) for words in paragraphs if words])
    content = Content(
        has_name="name" in card,
        has_type=has_kind or "type" in card,
        has_picture=bool(art or icon),
        has_house_marks=house.END in text,
        length=length + _WORDING * has_rules + _LINE_END // 2 * len(long),
        cost=badges[0],
        score=badges[1],
        badges=sum(map(fits_a_badge, badges)),
    )
    if not stats:
        return content
    tiles = [stat for stat in short if stat.name not in deck.figures]
    small_print = " · ".join([f"{stat.label} {stat.value}" for stat in minor])
    return content._replace(
        figures=len(short) - len(tiles),
        tiles=len(tiles),
        lines=len([stat for stat in long if stat.label]),
        tile_rows=deck.rows(tiles),
        rows_with_figures=deck.rows(short),
        footnote_rows=math.ceil(len(small_print) / _LINE_OF_SMALL_PRINT),
    )


def with_room_for(parts: frozenset[str], content: Content) -> Content:
    """Count on parts that a layout fills in its own way, and whose words are not known."""
    cost = min(content.cost, LONGEST_IN_A_BADGE) or 1 if "cost" in parts else content.cost
    score = min(content.score, LONGEST_IN_A_BADGE) or 1 if "score" in parts else content.score
    return content._replace(
        has_type=content.has_type or "type" in parts,
        length=content.length + _WORDING * len(parts & {"wording", "text", "flavor"}),
        cost=cost,
        score=score,
        badges=sum(map(fits_a_badge, (cost, score))),
    )


def _words_of(card: CardView, role: str) -> str:
    try:
        return as_words(card[role])
    except Mistake:
        # A faulty look-up has a place too, and is reported when it is drawn there.
        return "?"


def _badge_length(text: str) -> int:
    return len(text if len(text) <= LONGEST_IN_A_BADGE else _ICON.sub("  ", text).replace("*", "") or text)
