"""The bundled layouts, and which of them are themes."""

from functools import cache
from pathlib import Path

from generator.paths import TEMPLATES

BUNDLED = TEMPLATES / "layouts"
_THEME_MARK = "# Theme:"


def _first_line(path: Path) -> str:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.readline(500).strip()


def theme_description(path: Path) -> str:
    """What a layout's first line says of it, if that line marks it as a theme."""
    line = _first_line(path)
    return line.removeprefix(_THEME_MARK).strip() if line.startswith(_THEME_MARK) else ""


def bundled_layouts() -> dict[str, Path]:
    """Each bundled layout by name, with `default` first."""
    paths = sorted(BUNDLED.glob("*.yaml"), key=lambda path: (path.stem != "default", path.stem))
    return {path.stem: path for path in paths}


@cache
def bundled_themes() -> dict[str, str]:
    """Each theme's description by its name."""
    return {name: said for name, path in bundled_layouts().items() if (said := theme_description(path))}


def with_companions(name: str) -> list[str]:
    """List a layout and those that go with it: its back, and for a theme its token, box and cover too."""
    layouts = bundled_layouts()
    if name in bundled_themes():
        return [name, *(other for other in layouts if other.startswith(f"{name}-"))]
    return [one for one in (name, f"{name}-back") if one in layouts]
