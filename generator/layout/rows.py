"""Splits a row into several: a grid of equal cells, or as many to a row as fit."""

from collections.abc import Callable
from typing import Any

from generator.layout.key_values import AUTO, Extent
from generator.layout.nodes import Node

_SLACK = 0.01


def _settings(row: Node) -> dict[str, Any]:
    return {key: row.values[key] for key in ("gap", "justify") if key in row.values}


def grid_rows(row: Node, width: float, gap: float, scale: float) -> list[Node]:
    columns, settings = int(row.values["columns"]), _settings(row)
    cell = {"width": Extent(max(width - gap * (columns - 1), 0) / columns / scale)}
    cells = [Node("group", cell, children=(child,)) for child in row.children]
    starts = range(0, len(cells), columns)
    return [Node("row", settings, children=tuple(cells[start : start + columns])) for start in starts]


def wrapped_rows(row: Node, width: float, gap: float, width_of: Callable[[Node], float]) -> list[Node]:
    """Fill each row in turn. An element with no width is as wide as what it holds."""
    rows: list[list[Node]] = []
    left = 0.0
    for child in row.children:
        hugging = {"width": AUTO, "grow": child.values.get("grow", 0)}
        cell = child if "width" in child.values else Node("group", hugging, children=(child,))
        wanted = width_of(cell)
        if not rows or wanted > left + _SLACK:
            rows.append([])
            left = width
        rows[-1].append(cell)
        left -= wanted + gap
    return [Node("row", _settings(row) | {"height": AUTO}, children=tuple(cells)) for cells in rows]
