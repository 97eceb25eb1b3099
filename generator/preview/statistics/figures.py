"""Describes the figures of `pressgang stats` for the page, each written as that command writes it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from generator.arithmetic.numbers import percent, written
from generator.diagnostics import Report
from generator.model.card import is_control_field
from generator.pipeline.stats import Question, figures_of
from generator.preview.pieces import Plain
from generator.preview.statistics.odds import fields_to_wish_for
from generator.stats.cost_line import CostLine
from generator.stats.summary import Chart, DeckSummary
from generator.templating.deck_query import DeckQuery
from generator.templating.views import GameView

_MOST_GROUPS = 200


def figures_for(path: Path, given: Mapping[str, Any], deck_id: str, by: Sequence[str]) -> Plain:
    (figures,) = figures_of(path, Question(deck=(deck_id,), by=tuple(by)), **given)
    (summary,) = figures.decks
    deck = summary.deck
    query = DeckQuery(GameView(figures.game, Report()), deck)
    charted = [chart.column.field for chart in summary.charts]
    fields = dict.fromkeys([*charted, *(name for name in deck.labels if not is_control_field(name))])
    return {
        "deck": deck.id,
        "size": summary.size,
        "total": summary.total,
        "isDie": deck.settings.kind == "die",
        "charts": [_chart(chart) for chart in (*summary.charts, *summary.mentions)],
        "fields": [{"name": name, "label": query.label(name)} for name in fields],
        "groups": _groups(summary) if by else None,
        "costLine": summary.cost_line and _cost_line(summary, summary.cost_line),
        "checkedOdds": [[what, percent(chance)] for what, chance in summary.checked_odds.items()],
        "wishable": fields_to_wish_for(query),
    }


def _chart(chart: Chart) -> Plain:
    spread = chart.spread and {name: written(number) for name, number in chart.spread._asdict().items()}
    bars = [{"label": label, "copies": copies, "isRest": is_rest} for label, copies, is_rest in chart.bars]
    return {"label": chart.column.label, "bars": bars, "spread": spread}


def _groups(summary: DeckSummary) -> Plain:
    columns = summary.group_columns
    rows = [
        {
            "values": list(values.values()),
            "copies": copies,
            "numbers": [it and [written(it.mean), written(it.sum)] for it in map(spreads.get, columns)],
        }
        for values, copies, spreads in summary.groups[:_MOST_GROUPS]
    ]
    more = len(summary.groups) - len(rows)
    return {"by": summary.by, "columns": [column.label for column in columns], "rows": rows, "more": more}


def _cost_line(summary: DeckSummary, line: CostLine) -> Plain:
    far = [
        {"item": summary.deck.item(card), "name": card.name, "cost": written(cost)}
        | {"expected": written(expected, 1), "at": [expected, cost]}
        for card, cost, expected in line.far
    ]
    points = sorted({(round(each.expected, 2), each.cost) for each in line.cards})
    about = {"label": line.cost.label, "formula": line.formula, "fit": f"{line.line.fit:.0%}"}
    return about | {"far": far, "points": points}
