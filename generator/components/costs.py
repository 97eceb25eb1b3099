"""Tells a cost that fits in a badge beside the name from one that needs a line of its own."""

import re
from contextlib import suppress

from generator.diagnostics import Mistake
from generator.templating.values import as_words
from generator.templating.views import CardView

_LONGEST_IN_A_BADGE = 6
_ICON = re.compile(r"\s*:[\w-]+:\s*")


def cost_length(card: CardView) -> str:
    """`short`, `long`, or nothing for a card with no cost. An icon counts as two characters."""
    cost = ""
    # A faulty look-up is reported where the cost is drawn.
    with suppress(Mistake):
        cost = as_words(card["cost"]) if "cost" in card else ""
    if len(cost) > _LONGEST_IN_A_BADGE:
        cost = _ICON.sub("  ", cost).replace("*", "")
    return cost and ("long" if len(cost) > _LONGEST_IN_A_BADGE else "short")
