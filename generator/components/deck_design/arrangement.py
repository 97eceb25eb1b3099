"""Says where each part of one card goes. Layouts see the result as `card_plan`."""

import math
from collections.abc import Sequence
from typing import Any

from generator.components.deck_design.contents import LONGEST_IN_A_BADGE, Content, sorted_stats
from generator.components.deck_design.plans import Plan
from generator.components.stats import DeckStats, Stat

# The steps of `crowding`: the picture gives way; the stats run on as text; cost and score join them.
CROWDINGS = _, _RUN_ON, _TIGHT = 1, 2, 3
# In mm: the width of a badge for up to three characters and for more, and the room between and beside them.
_NARROW, _WIDE, _BETWEEN, _BESIDE = 10, 14, 0.6, 1.2
_LARGEST_MARK = 36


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
    lengths = {"cost": content.cost, "score": content.score} if crowding < _TIGHT else {}
    badges = {role: length for role, length in lengths.items() if 0 < length <= LONGEST_IN_A_BADGE}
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
    return {
        "form": plan.form,
        "top": plan.top,
        "aside": "" if runs_on else plan.aside or "",
        "mark_size": min(0.75 * (plan.top or math.inf), _LARGEST_MARK),
        "text_size": plan.text_size,
        "is_brief": plan.is_brief,
        "has_type": plan.has_type,
        "has_words": bool(content.length),
        "has_cost": "cost" in badges,
        "has_score": "score" in badges,
        "corner_columns": corner_columns,
        "corner_width": corner_width,
        "rail": beside if has_rail else 0,
        "name_inset": 0 if has_rail or plan.form == "prompt" else beside,
        "figures": figures,
        "tiles": tiles,
        "tile_columns": tile_columns,
        "tile_rows": math.ceil(len(tiles) / tile_columns),
        "run_on": others if runs_on else [],
        "lines": lines,
        "footnotes": footnotes,
    }
