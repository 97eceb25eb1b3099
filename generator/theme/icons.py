"""The bundled icons, from game-icons.net."""

from functools import cache, lru_cache

from generator.paths import TEMPLATES
from generator.theme.outlines import Outline, parse_svg_path

CREDIT = "Icons by Lorc, Delapouite and contributors, game-icons.net (CC BY 3.0)"


@cache
def _table() -> bytes:
    """One icon a line: its name, a tab, and its SVG path in a 512 box."""
    return (TEMPLATES / "icons" / "game-icons.tsv").read_bytes()


def tidy_name(name: str) -> str:
    return name.strip().strip(":").lower().replace("_", "-").replace(" ", "-")


@cache
def icon_names() -> list[str]:
    return [line.partition(b"\t")[0].decode() for line in _table().splitlines()]


def icon_path(name: str) -> str | None:
    table, heading = _table(), tidy_name(name).encode(errors="replace") + b"\t"
    start = 0 if table.startswith(heading) else table.find(b"\n" + heading) + 1 or None
    if start is None or b"\n" in heading:
        return None
    return table[start + len(heading) : table.index(b"\n", start)].decode().strip()


@lru_cache(maxsize=1024)
def icon_outline(name: str) -> Outline | None:
    path = icon_path(name)
    return parse_svg_path(path) if path else None
