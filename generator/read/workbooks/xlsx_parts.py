"""Finds the parts of an XLSX package, by the links between them and not by their names."""

import posixpath
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from generator.read.workbooks.archive import Archive


class Link(NamedTuple):
    # The last word of its type, as in `worksheet` or `styles`.
    kind: str
    part: str


def links_of(archive: Archive, part: str) -> dict[str, Link]:
    """Read the links of a part, by their ids. The package's own are those of the part with no name."""
    folder, name = posixpath.split(part)
    links = {}
    for _, link, _ in archive.events_of(posixpath.join(folder, "_rels", f"{name}.rels")):
        if "Id" in link:
            target = posixpath.normpath(posixpath.join("/", folder, link["Target"].replace("\\", "/")))[1:]
            kind = link.get("Type", "").rpartition("/")[2]
            links[link["Id"]] = Link(kind, target if archive.has(target) else unquote(target))
    return links


def linked_part(links: dict[str, Link], kind: str, usual: str) -> str:
    return next((link.part for link in links.values() if link.kind == kind), usual)


def pictures_on(archive: Archive, sheet: str) -> Iterator[tuple[int, int, str]]:
    """Yield the row and column under the middle of each picture that floats on a sheet, and its part."""
    for kind, drawing in links_of(archive, sheet).values():
        if kind != "drawing":
            continue
        links = links_of(archive, drawing)
        corners: dict[str, list[int]] = {}
        inside = ""
        for tag, attributes, text in archive.events_of(drawing):
            inside = tag or inside
            if tag.endswith("Anchor"):
                corners = {}
            elif not tag and inside in ("row", "col"):
                corners.setdefault(inside, []).append(int(text))
            elif tag == "blip":
                rows, columns = corners.get("row", [0]), corners.get("col", [0])
                link = links.get(attributes.get("embed", ""))
                yield sum(rows) // len(rows) + 1, sum(columns) // len(columns), link.part if link else ""
