"""An SVG file as a tree of elements, within the limits on its size."""

import re
from typing import Any

from lxml import etree

from generator import limits
from generator.assets.vector.job import Loss
from generator.assets.vector.svg.measures import length, numbers
from generator.diagnostics import Mistake
from generator.geometry import Size

_NAMESPACE = "{http://www.w3.org/2000/svg}"
_REFERENCE = re.compile(r"""url\(\s*['"]?#([^)'"]+)""")
# What a browser gives a picture that has no size.
_USUAL_SIZE = Size(300, 150)


def tag_of(node: Any) -> str:
    """An element's name. One from another vocabulary keeps its namespace."""
    return str(node.tag).removeprefix(_NAMESPACE)


def new_element(tag: str, attributes: dict[str, str]) -> Any:
    return etree.Element(_NAMESPACE + tag, attributes)


class Svg:
    def __init__(self, name: str, data: bytes, within: "Svg | None" = None) -> None:
        """Parse a file, which may be embedded `within` another."""
        self.name, self.within = name, within
        self.losses: dict[str, Loss] = within.losses if within else {}
        self.root = _parsed(name, data)
        self.by_id = {node.get("id"): node for node in reversed(list(self.root.iter())) if node.get("id")}
        self._refuse_too_many()
        self.size = self._settle_size()

    def linked(self, node: Any) -> Any:
        """The element that this one's href names, if any."""
        link = node.get("href", "")
        return self.by_id.get(link[1:]) if link.startswith("#") else None

    def named(self, value: str) -> Any:
        """The element that a value such as url(#name) names, if any."""
        found = _REFERENCE.search(value) if "url(" in value else None
        return self.by_id.get(found[1].strip()) if found else None

    def define(self, node: Any) -> str:
        """Add an element that is drawn only where it is named, and return its new id."""
        name = f"pressgang-{len(self.by_id)}"
        node.set("id", name)
        self.by_id[name] = node
        self.root.append(new_element("defs", {}))
        self.root[-1].append(node)
        return name

    def lose(self, node: Any, message: str, hint: str) -> None:
        """Note a part that will not print as it was drawn. Each kind is told once."""
        line = 1 if self.within else node.sourceline or 1
        self.losses.setdefault(message, Loss(line, message, hint))

    def text(self) -> str:
        return str(etree.tostring(self.root, encoding="unicode"))

    def _settle_size(self) -> Size:
        """Work out the size as a browser does. svg2pdf ignores the proportions if one side is left out."""
        view = numbers(self.root.get("viewBox", ""))[2:]
        width, height = (length(self.root.get(side, ""), 0) for side in ("width", "height"))
        if len(view) == 2 and min(view) > 0:
            width = width if width > 0 else height * view[0] / view[1] if height > 0 else view[0]
            height = height if height > 0 else width * view[1] / view[0]
        if width > 0 and height > 0:
            self.root.attrib.update({"width": f"{width:f}", "height": f"{height:f}"})
            return Size(width, height)
        if not len(self.root):
            raise Mistake("bad-image", f"'{self.name}' has no size.", "Give its <svg> element a viewBox.")
        # svg2pdf measures what is drawn.
        return _USUAL_SIZE

    def _refuse_too_many(self) -> None:
        """Count elements as they are drawn, so that a small file cannot stand for a huge one."""
        for limit, with_effects in ((limits.SVG_ELEMENTS, False), (limits.SVG_PARTS, True)):
            if self._count(self.root, {}, limit, with_effects) > limit:
                message = f"'{self.name}' is over the limit of {limit:,} elements."
                raise Mistake("limit-exceeded", message, "Simplify it, or export a PNG.")

    def _count(self, node: Any, counts: dict[Any, int], limit: int, with_effects: bool) -> int:
        if node not in counts:
            # A <use> of itself never ends. An effect on itself is ignored.
            counts[node], total = 0 if with_effects else limit, 1
            effects = map(self.named, node.values()) if with_effects else ()
            for part in (*node, None if tag_of(node) == "a" else self.linked(node), *effects):
                if part is not None and total <= limit and not (with_effects and "Gradient" in part.tag):
                    total += self._count(part, counts, limit, with_effects)
            counts[node] = total
        return counts[node]


def _parsed(name: str, data: bytes) -> Any:
    parser = etree.XMLParser(
        resolve_entities="internal", no_network=True, remove_comments=True, remove_pis=True, huge_tree=True
    )
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as failure:
        hint = "Save it again from your drawing program."
        raise Mistake("bad-image", f"'{name}' is not sound SVG: {failure.msg}.", hint) from failure
    # Files written by hand often have no namespace, or a mistyped one.
    own = {None, etree.QName(root).namespace} - {_NAMESPACE.strip("{}")}
    for node in root.iter():
        if (tag := etree.QName(node)).namespace in own:
            node.tag = _NAMESPACE + tag.localname
        # One link to an element, so that what is checked is what is drawn.
        links = [node.attrib.pop(key) for key in sorted(node.attrib) if key.rpartition("}")[2] == "href"]
        if links:
            node.set("href", links[0].strip())
    if tag_of(root) != "svg":
        raise Mistake("bad-image", f"'{name}' is not SVG.", "Save it again from your drawing program.")
    return root
