"""The bundled layouts, and which of them are themes."""

from functools import cache

from generator.layout.files import BUNDLED

THEME_MARK = "# Theme:"


@cache
def bundled_themes() -> dict[str, str]:
    """Each theme's description by its name, with `default` first. A theme's first line marks it."""
    themes = {}
    for path in sorted(BUNDLED.glob("*.yaml"), key=lambda path: (path.stem != "default", path.stem)):
        with path.open(encoding="utf-8") as file:
            if (line := file.readline()).startswith(THEME_MARK):
                themes[path.stem] = line.removeprefix(THEME_MARK).strip()
    return themes
