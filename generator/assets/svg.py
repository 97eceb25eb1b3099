"""SVG art as a ReportLab drawing. What svglib would drop or change without a word is refused."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any

from lxml import etree
from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import Drawing
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import svg2rlg

from generator import limits
from generator.diagnostics import Mistake

_UNDRAWN = ("text", "foreignObject", "flowRoot")
_UNDRAWN_WHEN_USED = ("filter", "mask", "pattern", "marker")
_EMBEDDED_IMAGE = re.compile(r"data:image/(png|jpe?g);base64,")
_PAINT = re.compile(r"""(fill|stroke)\s*[:=][\s"]*url\((?:['"\s]|&quot;)*#([^)'"&\s]+)""")
# An opacity below 0.9: anything above that looks solid.
_SEE_THROUGH = re.compile(r"0$|0?\.[0-8]|[0-8]?[0-9]%")
_REMEDY = "Turn text into paths and flatten effects in your drawing program, or export a PNG."


def read_svg(name: str, data: bytes) -> Drawing:
    try:
        parser = etree.XMLParser(resolve_entities="internal", no_network=True, remove_comments=True)
        root = etree.fromstring(data, parser)
        _drop_hidden_text(root)
        _inspect(name, root)
        _inspect_paints(name, root)
        with _complaints() as complaints:
            drawing: Drawing = svg2rlg(BytesIO(etree.tostring(root)))
            # A trial, so that `check` meets any fault that `build` would.
            renderPDF.draw(drawing, Canvas(BytesIO()), 0, 0)
        if not (0 < drawing.width < 1e6 and 0 < drawing.height < 1e6):
            raise Mistake("bad-image", f"'{name}' has no size.", "Give its <svg> element a viewBox.")
    except Mistake:
        raise
    except Exception as failure:  # svglib fails in many ways.
        reason = f": {failure.msg}" if isinstance(failure, etree.XMLSyntaxError) else ""
        raise Mistake("bad-image", f"'{name}' is not sound SVG{reason}.", _REMEDY) from failure
    if complaints:
        raise Mistake("bad-image", f"Part of '{name}' cannot be drawn: {complaints[0][:120]}", _REMEDY)
    return drawing


def _link(node: Any) -> str:
    return str(node.get("href") or node.get("{http://www.w3.org/1999/xlink}href") or "").strip()


def _setting(node: Any, key: str) -> str:
    styled = re.search(rf"(?:^|;)\s*{key}\s*:([^;]*)", node.get("style", ""))
    return str(styled[1] if styled else node.get(key, "")).strip()


def _drop_hidden_text(root: Any) -> None:
    """Remove hidden text. Drawing programs keep a title's live text on a hidden layer."""
    for node in list(root.iter(*(f"{{*}}{tag}" for tag in _UNDRAWN))):
        is_hidden = any(_setting(layer, "display") == "none" for layer in (node, *node.iterancestors()))
        if is_hidden and node is not root:
            node.getparent().remove(node)


def _inspect_paints(name: str, root: Any) -> None:
    """Refuse what svglib gets wrong: it paints a fade solid, drops a gradient outline and never blends."""
    text = etree.tostring(root, encoding="unicode")
    gradients = {node.get("id"): node for node in root.iter("{*}linearGradient", "{*}radialGradient")}
    unprintable = "a blend mode" if re.search(r"mix-blend-mode\s*:\s*(?!normal)\w", text) else ""
    for role, used in set(_PAINT.findall(text)):
        stops = _stops(gradients, used)
        if role == "stroke" and len(stops) > 1:
            unprintable = max(unprintable, "an outline with a gradient")
        elif len(stops) > 1 and any(_SEE_THROUGH.match(_setting(stop, "stop-opacity")) for stop in stops):
            unprintable = max(unprintable, "a see-through gradient")
    if unprintable:
        raise Mistake("bad-image", f"'{name}' holds {unprintable}, which cannot be printed.", _REMEDY)


def _stops(gradients: dict[str, Any], gradient_id: str) -> list[Any]:
    """A gradient's own stops, or those of the gradient that it links to."""
    for _ in range(limits.NESTING):
        if (gradient := gradients.get(gradient_id)) is None:
            break
        if stops := list(gradient.iterchildren("{*}stop")):
            return stops
        gradient_id = _link(gradient)[1:]
    return []


def _inspect(name: str, root: Any) -> None:
    nodes = list(root.iter(etree.Element))
    by_id = {node.get("id"): node for node in nodes}
    used = set(re.findall(r"url\(\s*['\"]?#([^)'\"\s]+)", etree.tostring(root, encoding="unicode")))
    for node in nodes:
        tag, link = etree.QName(node).localname, _link(node)
        if link and tag != "a" and not link.startswith("#") and not _EMBEDDED_IMAGE.match(link):
            message = f"'{name}' links to '{link[:80]}', and links in SVG are not followed."
            raise Mistake("outside-game", message, "Embed the picture in the SVG file.")
        has_words = tag in _UNDRAWN and "".join(node.itertext()).strip()
        if has_words or (tag in _UNDRAWN_WHEN_USED and node.get("id") in used):
            raise Mistake("bad-image", f"'{name}' holds a <{tag}>, which cannot be printed.", _REMEDY)
    # Counted with every <use> unfolded, so that a small file cannot stand for a huge one.
    waiting, count = [root], 0
    while waiting:
        node = waiting.pop()
        count += 1
        if count + len(waiting) > limits.SVG_ELEMENTS:
            message = f"'{name}' is over the limit of {limits.SVG_ELEMENTS:,} elements."
            raise Mistake("limit-exceeded", message, "Simplify it, or export a PNG.")
        waiting += node.iterchildren(etree.Element)
        if (target := by_id.get(_link(node)[1:])) is not None:
            waiting.append(target)


@contextmanager
def _complaints() -> Iterator[list[str]]:
    heard: list[str] = []

    class Listener(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            heard.append(record.getMessage())

    log, listener = logging.getLogger("svglib"), Listener(logging.WARNING)
    log.addHandler(listener)
    try:
        yield heard
    finally:
        log.removeHandler(listener)
