"""Says where each part of one card goes. Layouts see the result as `card_plan`."""

import math
from collections.abc import Sequence
from typing import Any

from generator.components.deck_design.contents import Content, fits_a_badge, sorted_stats
from generator.components.deck_design.plans import Plan
from generator.components.stats import DeckStats, Stat

# The steps of `crowding`: the picture gives way; the stats run on as text; cost and score join them.
CROWDINGS = _, _RUN_ON, _TIGHT = 1, 2, 3
# In mm: the width of a badge for up to three characters and for more, and the room between and beside them.
_NARROW, _WIDE, _BETWEEN, _BESIDE = 10, 14, 0.6, 1.2
_LARGEST_MARK = 36
# In points: the values on a card of stats alone, by the rows that they take; and among words, terse or not.
_FILLING_SIZES, _TERSE_SIZE, _TILE_SIZE = (48, 40, 26), 13, 10.5
# The letters that fit across a card, times their size in points.
_ACROSS = 260
# In characters: a terse value; words that look adrift unless centred; and the most that read well so.
_TERSE, _ALWAYS_CENTRED, _LONGEST_CENTRED = 4, 90, 220


def arrangement(
    plan: Plan,
    content: Content,
    stats: Sequence[Stat],
    numbers: Sequence[Stat],
    deck: DeckStats,
    crowding: int,
) -> dict[str, Any]:
    """Arrange a card. `numbers` are its cost and score, which go among the stats if they get no badge."""
    short, lines, footnotes = sorted_stats(stats, deck, content.has_house_marks)
    lengths = {"cost": content.cost, "score": content.score}
    for number in numbers if crowding == _TIGHT else ():
        del lengths[number.name]
    badges = {role: length for role, length in lengths.items() if fits_a_badge(length)}
    (short if crowding == _TIGHT else lines)[:0] = [one for one in numbers if one.name not in badges]
    runs_on = crowding >= _RUN_ON
    figures = (
        [stat for stat in short if stat.name in deck.figures] if plan.has_figures and not runs_on else []
    )
    others = [stat for stat in short if stat not in figures]
    tiles = [] if runs_on else others
    tile_columns = min(deck.columns(tiles), 1 + len(tiles) // 4 if plan.form == "stats" else len(tiles)) or 1
    tile_columns = min(tile_columns, 2) if plan.aside else tile_columns
    is_across = plan.form in ("text", "prompt") or runs_on
    corner_columns = max(len(badges), 1) if is_across else 1
    badge = _WIDE if max(badges.values(), default=0) > 3 else _NARROW
    corner_width = (badge + _BETWEEN) * corner_columns - _BETWEEN if badges or figures else 0
    beside = corner_width and corner_width + _BESIDE
    has_rail = plan.has_rail and not is_across
    is_over_name = bool(corner_width) and plan.form == "title" and not (has_rail or crowding)
    return {
        "form": plan.form,
        "top": plan.top,
        "aside": "" if runs_on else plan.aside or "",
        "mark_size": min(0.75 * (plan.top or math.inf), _LARGEST_MARK),
        "text_size": plan.text_size,
        "is_brief": _is_centred(plan, content),
        "has_type": plan.has_type,
        "has_words": bool(content.length),
        "has_cost": "cost" in badges,
        "has_score": "score" in badges,
        "corner_columns": corner_columns,
        "corner_width": corner_width,
        "rail": beside if has_rail else 0,
        "name_inset": 0 if has_rail or is_over_name or plan.form == "prompt" else beside,
        "is_over_name": is_over_name,
        "figures": figures,
        "tiles": tiles,
        "tile_columns": tile_columns,
        "tile_sizes": _tile_sizes(plan, tiles, tile_columns, deck),
        "run_on": others if runs_on else [],
        "lines": lines,
        "footnotes": footnotes,
    }


def like_length(length: int) -> int:
    """One length for all those that are arranged alike."""
    return (
        length and _ALWAYS_CENTRED
        if length <= _ALWAYS_CENTRED
        else _LONGEST_CENTRED + (length > _LONGEST_CENTRED)
    )


def _is_centred(plan: Plan, content: Content) -> bool:
    if plan.form == "prompt" and plan.is_brief:
        return True
    # Labelled lines are ranged left, so that their labels line up.
    return not content.lines and content.length <= (_LONGEST_CENTRED if plan.is_brief else _ALWAYS_CENTRED)


def _tile_sizes(plan: Plan, tiles: Sequence[Stat], columns: int, deck: DeckStats) -> dict[str, float]:
    """The type size of each tile's value. Figures share one, and words go by their column's longest."""
    if plan.form != "stats":
        is_terse = all(deck.lengths[stat.name] <= _TERSE for stat in tiles)
        return {stat.name: _TERSE_SIZE if is_terse else _TILE_SIZE for stat in tiles}
    lengths = {one.name: _TERSE if len(str(one.value)) <= _TERSE else deck.lengths[one.name] for one in tiles}
    largest = _FILLING_SIZES[min(math.ceil(len(tiles) / columns), len(_FILLING_SIZES)) - 1]
    return {
        name: min(max(_ACROSS / columns / length, _TERSE_SIZE), largest) for name, length in lengths.items()
    }
