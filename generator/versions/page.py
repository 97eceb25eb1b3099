"""A comparison as one self-contained page of before-and-after pictures."""

from base64 import b64encode
from io import BytesIO
from typing import Any

import jinja2

from generator.faces.face import Face
from generator.geometry import INCH
from generator.paint.pixels import face_images
from generator.paths import TEMPLATES
from generator.versions.changes import Change, Comparison
from generator.versions.version import Version, VersionEntry
from generator.versions.wording import by_heading, move_lines, phrases, tally

# Past this, a page would be too heavy to open or send. The other changes are still listed.
_MOST_PICTURED = 300
_DPI = 150
_LONGEST_SIDE = 6 * INCH
# A wider face gets a whole row, or its words would be too small to compare.
_WIDEST_IN_A_COLUMN = 3 * INCH


def _face(version: Version, entry: VersionEntry | None, side: str) -> Face | None:
    component = version.components.get(entry.item) if entry and entry.is_piece else None
    return getattr(component, side) if component else None


def _pairs(comparison: Comparison, change: Change) -> list[dict[str, Any]]:
    old = change.old if change.sides or change.new is None else None
    pairs = []
    for side in change.sides or ("front",):
        before, after = _face(comparison.old, old, side), _face(comparison.new, change.new, side)
        if before or after:
            is_wide = any(face.size.width > _WIDEST_IN_A_COLUMN for face in (before, after) if face)
            pairs.append({"side": side, "before": before, "after": after, "is_wide": is_wide})
    return pairs


def _pictures(faces: list[Face]) -> dict[Face, str]:
    pictures = {}
    for is_large in (False, True):
        alike = [face for face in faces if (max(face.size) > _LONGEST_SIDE) == is_large]
        for face, image in zip(alike, face_images(alike, _DPI / (1 + is_large)), strict=True):
            saved = BytesIO()
            image.save(saved, "JPEG", quality=88, subsampling=0)
            pictures[face] = f"data:image/jpeg;base64,{b64encode(saved.getvalue()).decode()}"
    return pictures


def diff_page(comparison: Comparison, old: str) -> bytes:
    pictured = {id(change): _pairs(comparison, change) for change in comparison.changes[:_MOST_PICTURED]}
    faces = (pair[when] for pairs in pictured.values() for pair in pairs for when in ("before", "after"))
    remarks = list(comparison.remarks)
    if comparison.old.entries and not comparison.old.components:
        remarks.append("A manifest holds no pictures. For those, compare with a copy or a git revision.")
    if len(comparison.changes) > _MOST_PICTURED:
        remarks.append(f"Only the first {_MOST_PICTURED} changes are pictured.")
    environment = jinja2.Environment(loader=jinja2.FileSystemLoader(TEMPLATES / "reports"), autoescape=True)
    page = environment.get_template("diff.html").render(
        title=comparison.new.title,
        old=old,
        tally=tally(comparison.changes),
        remarks=remarks,
        numbers=move_lines(comparison.moves),
        groups={
            heading: [(change, phrases(change), pictured.get(id(change), [])) for change in changes]
            for heading, changes in by_heading(comparison.changes).items()
        },
        pictures=_pictures([face for face in dict.fromkeys(faces) if face]),
    )
    return page.encode(errors="replace")
