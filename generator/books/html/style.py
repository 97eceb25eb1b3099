"""The theme's colours and fonts, as CSS."""

import re

from generator.assets.colors import BLACK, WHITE, Color, contrast
from generator.layout.context import BuildContext

_STYLES = ("title", "heading", "body", "label")


def quoted(text: object) -> str:
    """A CSS string that holds `text` and can do nothing else."""
    return '"' + re.sub(r"[^\w ]", lambda found: f"\\{ord(found[0]):06x}", str(text)) + '"'


def standing_out(color: Color, ground: Color, least: float = 4.5) -> Color:
    """`color`, made darker or lighter until it can be read on `ground`."""
    extreme = max(BLACK, WHITE, key=lambda each: contrast(each, ground))
    steps = (color.over(ground).mixed(extreme, step / 10) for step in range(10))
    return next((shade for shade in steps if contrast(shade, ground) >= least), extreme)


def colors(context: BuildContext) -> dict[str, Color]:
    """The book's colours, by what each is used for. With low ink, every ground is white."""
    palette = context.theme.base.palette
    is_low = context.options.ink == "low"
    # Handouts have no tinted page, so a dark theme's paper would leave its text unreadable there.
    is_light = contrast(palette["paper"].over(WHITE), BLACK) > 15
    paper = palette["paper"].over(WHITE) if is_light and not is_low else WHITE
    strong = standing_out(palette["primary"], paper, least=7)
    band = WHITE if is_low else strong
    panel = palette["parchment"].over(WHITE) if is_light else strong.mixed(WHITE, 0.9)
    return {
        "ink": standing_out(palette["ink"], paper),
        "paper": paper,
        "panel": WHITE if is_low else panel,
        "line": strong.mixed(panel, 0.72),
        "quiet": standing_out(palette["muted"], panel),
        "strong": strong,
        "trim": palette["accent"],
        "mark": standing_out(palette.get("house", palette.get("blood", palette["accent"])), panel),
        "band": band,
        "on_band": strong if is_low else paper,
        "band_trim": strong if is_low else standing_out(palette["accent"], band),
    }


def families(context: BuildContext) -> dict[str, str]:
    return {style: str(context.theme.base.styles[style]["font"]) for style in _STYLES}
