"""Writes a simulation as one self-contained HTML page, its charts drawn in SVG."""

from math import ceil
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from generator.diagnostics import plural
from generator.model.game import Game
from generator.paths import TEMPLATES
from generator.systems.days.engine.results import Results, Spread
from generator.writing.output import output_folder, write_files

_MOST_BARS = 48


class Bar(NamedTuple):
    first: int
    last: int
    share: float
    # Of the tallest bar.
    height: float


def histogram(spread: Spread) -> list[Bar]:
    low, high = min(spread.counts), max(spread.counts)
    step = ceil((high - low + 1) / _MOST_BARS)
    firsts = range(low, high + 1, step)
    counts = [0] * len(firsts)
    for value, count in spread.counts.items():
        counts[(value - low) // step] += count
    return [
        Bar(first, first + step - 1, count / sum(counts), count / max(counts))
        for first, count in zip(firsts, counts, strict=True)
    ]


def write_report(game: Game, results: Results, output: Path) -> Path:
    # The template is our own and no game can replace it, so it needs escaping but no sandbox.
    jinja = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    jinja.filters |= {
        "percent": "{:.1%}".format,
        "points": lambda share: f"{share * 100:+.1f}".replace("-", "−"),
        "count": "{:,}".format,
        "plural": plural,
        "histogram": histogram,
    }
    template = jinja.from_string((TEMPLATES / "reports" / "simulation.html").read_text(encoding="utf-8"))
    cards = results.cards
    widest = max((abs(end) for card in cards if card.win_shift for end in card.win_shift.ends), default=0)
    reach = max(ceil(widest * 20), 2) / 20
    page = template.render(title=game.title, results=results, cards=cards, reach=reach)
    return write_files(output_folder(game, output), {"simulation.html": page.encode()})[0]
