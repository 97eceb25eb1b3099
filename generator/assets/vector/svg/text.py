"""Sets an SVG's live text in the fonts that were chosen for it. svg2pdf drops text whose font it lacks."""

from collections.abc import Mapping
from io import BytesIO
from typing import Any

from generator.assets.vector.job import FontChoice, Lettering
from generator.assets.vector.svg.document import Svg, tag_of
from generator.assets.vector.svg.extents import extent_of
from generator.assets.vector.svg.shown import Shown
from generator.assets.vector.svg.spans import STAND_IN, refuse_misshaped, split_by_font, tidy
from generator.diagnostics import Mistake
from generator.geometry import Box

_WEIGHTS = {"bold": 700, "bolder": 700, "lighter": 300}
_UNDRAWN = {"flowRoot": "flowed text", "foreignObject": "text in HTML"}
_REMEDY = "Turn it into plain text or paths in your drawing program."

# A font-family as written, a weight, and whether it is italic.
Style = tuple[str, int, bool]


class LiveText:
    def __init__(self, svg: Svg, shown: list[Shown]) -> None:
        self._svg = svg
        self._styles: dict[Any, Style] = {}
        characters: dict[Style, set[str]] = {}
        for each in shown:
            node, style = each.node, each.style
            tag, is_visible = tag_of(node), style.get("visibility", "visible") == "visible"
            if (
                tag in _UNDRAWN
                and is_visible
                and "".join(node.itertext()).strip()
                and not _is_aside(svg, each)
            ):
                message = (
                    f"'{svg.name}' has {_UNDRAWN[tag]} on line {node.sourceline}, which cannot be printed."
                )
                raise Mistake("bad-image", message, _REMEDY)
            is_text = tag in ("text", "tspan", "textPath", "tref") or (
                tag == "a" and node.getparent() in self._styles
            )
            if not is_text:
                continue
            tidy(node)
            weight = style.get("font-weight", "")
            key = self._styles[node] = (
                style.get("font-family", "serif"),
                min(max(int(weight), 1), 1000) if weight.isdecimal() else _WEIGHTS.get(weight, 400),
                style.get("font-style", "").startswith(("italic", "oblique")),
            )
            source = svg.linked(node) if tag == "tref" else None
            words = source.itertext() if source is not None else [node.text, *(child.tail for child in node)]
            if is_visible and (inked := "".join("".join(filter(None, words)).split())):
                characters.setdefault(key, set()).update(inked)
        self.letterings = [Lettering(*key, "".join(sorted(each))) for key, each in characters.items()]

    def set_in(self, choices: Mapping[Lettering, FontChoice], files: dict[str, bytes]) -> None:
        """Give each font a name of our own, so that svg2pdf can choose no other, and add it to `files`."""
        families: dict[str, str] = {}
        for lettering in self.letterings:
            (main, *others), difference = choices[lettering]
            family = families.setdefault(lettering.families, f"f{len(files)}")
            files[f"{len(files)}.ttf"] = _renamed(main.data, family, lettering)
            nodes = [node for node, style in self._styles.items() if style == lettering[:3]]
            if difference and nodes:
                hint = "Put that style in fonts/, or turn the text into paths."
                self._svg.lose(nodes[0], f"{difference}, so this text is printed without.", hint)
            stand_ins = {}
            for other in others:
                name = f"f{len(files)}"
                stand_ins[name] = other
                files[f"{len(files)}.ttf"] = _renamed(other.data, name, lettering)
            for node in nodes if stand_ins else ():
                split_by_font(node, stand_ins)
        if not families:
            return
        for node in self._styles:
            if tag_of(node) == "text":
                refuse_misshaped(self._svg.name, node)
        root = self._svg.root
        root.set("font-family", root.get("font-family", "").replace("inherit", "") or "serif")
        for node in root.iter():
            if own := node.attrib.pop(STAND_IN, None):
                node.set("font-family", own)
            elif (written := node.attrib.pop("font-family", "")) not in ("", "inherit"):
                # A family that sets only spaces needs no font of its own, but must have one.
                node.set("font-family", families.get(written, next(iter(families.values()))))


def _is_aside(svg: Svg, shown: Shown) -> bool:
    """Whether flowed text lies beside the page, as a designer's notes do."""
    boxes = [extent_of(svg, part, shown.viewport) for part in shown.node.iterfind("{*}flowRegion/{*}rect")]
    page = Box(0, 0, *svg.size).inset(max(svg.size) / 1000)
    return bool(boxes) and all(box and not shown.matrix.bounds(box).overlaps(page) for box in boxes)


def _renamed(data: bytes, family: str, lettering: Lettering) -> bytes:
    """A font under another family's name, described as being of the lettering's weight and slant."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.ttLib import TTFont

    font = TTFont(BytesIO(data), recalcTimestamp=False, recalcBBoxes=False)
    builder, name = FontBuilder(font=font), font["name"].getDebugName(6) or family
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": name})
    if "OS/2" not in font:
        builder.setupOS2()
    font["OS/2"].usWeightClass, font["OS/2"].usWidthClass = lettering.weight, 5
    font["OS/2"].fsSelection = font["OS/2"].fsSelection & 0x80 | lettering.italic
    saved = BytesIO()
    font.save(saved)
    return saved.getvalue()
