"""Checks an SVG's links. svg2pdf would read any file that one names, and pass over a damaged picture."""

import re
import warnings
from base64 import b64decode, b64encode
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from urllib.parse import unquote_to_bytes

from generator import limits
from generator.assets.vector.svg.document import Svg, tag_of
from generator.assets.vector.svg.shown import Shown
from generator.diagnostics import Mistake

_EMBED = "Embed the picture in the SVG file."
_OUTER_REFERENCE = re.compile(r"""url\(\s*['"]?([^#'")\s][^'")]*)""")


def embedded_files(svg: Svg, shown: list[Shown]) -> Iterator[tuple[Any, bytes]]:
    """Refuse links to other files, and check embedded pictures. Yield those that are SVG themselves."""
    drawn, pixels = {each.node for each in shown}, 0
    for node in svg.root.iter():
        tag, link = tag_of(node), node.attrib.pop("href", "")
        for value in node.values() if node in drawn else ():
            if outer := _OUTER_REFERENCE.match(value):
                svg.lose(
                    node,
                    f"The link to '{outer[1][:80]}' is not followed.",
                    "Copy what it names into the SVG.",
                )
        if link.startswith("#"):
            # svg2pdf takes a picture's link for a file, unless it names an element.
            if (
                tag != "image"
                and link[1:] in svg.by_id
                and (tag != "feImage" or re.fullmatch(r"#[\w.:-]+", link))
            ):
                node.set("href", link)
        elif not link or tag == "a" or node not in drawn:
            continue
        elif not link.startswith("data:") or tag not in ("image", "feImage"):
            message = f"'{svg.name}' links to '{link[:80]}', and links in SVG are not followed."
            raise Mistake("outside-game", message, _EMBED)
        elif svg.within:
            message = f"'{svg.name}' holds a picture within an SVG within it, which cannot be printed."
            raise Mistake("bad-image", message, "Ungroup the inner SVG in your drawing program.")
        elif "svg" in link.partition(",")[0]:
            yield node, _decoded(link)
        else:
            pixels += _check_picture(svg, node, link, limits.IMAGE_PIXELS - pixels)


def _decoded(link: str) -> bytes:
    kind, _, text = link.partition(",")
    data = unquote_to_bytes(text)
    return b64decode(data + b"==") if kind.endswith("base64") else data


def _check_picture(svg: Svg, node: Any, link: str, room: int) -> int:
    """Embed a picture again, in a form that svg2pdf prints rightly. Return its number of pixels."""
    from PIL import Image

    try:
        data = _decoded(link)
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF"))
        if picture.width * picture.height > room:
            raise Image.DecompressionBombError
        picture.load()
    except Image.DecompressionBombError as failure:
        limit = f"the limit of {limits.IMAGE_PIXELS // 10**6} million pixels"
        message = f"The pictures in '{svg.name}' are over {limit}."
        raise Mistake("limit-exceeded", message, "Embed smaller copies.") from failure
    except (OSError, ValueError, SyntaxError) as failure:
        message = f"The picture on line {node.sourceline} of '{svg.name}' is damaged."
        raise Mistake("bad-image", message, "Embed it again, as PNG or JPEG.") from failure
    kind = "jpeg" if picture.format == "JPEG" and picture.mode in ("RGB", "L") else "png"
    if picture.format != kind.upper():
        saved = BytesIO()
        picture.convert("RGBA").save(saved, "PNG", compress_level=1)
        data = saved.getvalue()
    node.set("href", f"data:image/{kind};base64,{b64encode(data).decode()}")
    return picture.width * picture.height
