"""Describes cards, tokens and problems as JSON for the page."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from generator.diagnostics import Diagnostic, Span
from generator.diagnostics.excerpt import Excerpts
from generator.diagnostics.formats import as_plain
from generator.faces.component import Component
from generator.faces.fingerprint import Fingerprints
from generator.geometry import BLEED, safe_margin
from generator.geometry.edges import flattened
from generator.model.kinds import SHEETS
from generator.preview.pictures import FaceSource, Sources
from generator.progress import BETWEEN_FACES
from generator.versions.wording import heading_of, plain_value

Plain = dict[str, Any]
_MOST_PROBLEMS = 500
# With these errors a face is still drawn as it was written, and seeing it helps to mend it.
_DRAWN_AS_WRITTEN = {"text-overflow", "text-overlap", "outside-safe-zone", "low-contrast", "game-check"}


class PreviewPiece(NamedTuple):
    plain: Plain
    sources: Sources


def piece_of(component: Component, fingerprints: Fingerprints, root: Path) -> PreviewPiece:
    BETWEEN_FACES.get()()
    keys = [fingerprints.of(face) for face in component.faces]
    size, card, deck = component.front.size, component.card, component.deck
    fields = []
    if card and deck:
        fields = [[deck.labels.get(name, name), plain_value(value)] for name, value in card.fields.items()]
    plain = {
        "item": component.item,
        "name": component.name,
        # The row that it is made from, if it is made from one.
        "deck": deck.id if deck and card else None,
        "card": card.id if deck and card else None,
        # The tab called Sheets has the paper that everything is printed on.
        "kind": "pages" if component.kind is SHEETS else component.kind.name,
        "group": heading_of(component.item.partition("/")[0]),
        "count": component.count,
        "width": size.width,
        "height": size.height,
        "size": size.in_mm(),
        "bleed": BLEED,
        "safe": safe_margin(size) if component.has_safe_zone else None,
        "shape": "path" if isinstance(component.shape, tuple) else component.shape,
        "corners": _corners(component),
        "radius": component.corner_radius,
        "front": keys[0],
        "back": keys[1] if component.back else None,
        "words": " ".join(component.front.texts()),
        "fields": fields,
        "place": _place(component.source.span, root),
        "stale": False,
    }
    sources: Sources = {key: FaceSource(face, BLEED) for key, face in zip(keys, component.faces, strict=True)}
    return PreviewPiece(plain, sources)


def _corners(component: Component) -> list[tuple[float, float]] | None:
    """Give a cut line that CSS has no name for as points, in hundredths of the face."""
    if component.shape in (None, "round", "square"):
        return None
    (width, height), line = component.front.size, component.lines.cut
    return [(round(100 * x / width, 2), round(100 * y / height, 2)) for x, y in flattened(line)[0]]


def as_stale(piece: PreviewPiece) -> PreviewPiece:
    return piece._replace(plain=piece.plain | {"stale": True})


def spoils_the_picture(found: Diagnostic) -> bool:
    return found.severity == "error" and found.code not in _DRAWN_AS_WRITTEN


def problems_of(diagnostics: Iterable[Diagnostic], root: Path) -> list[Plain]:
    """Describe diagnostics for the page. Errors come first, so that none is among those left off."""
    excerpts = Excerpts()
    ordered = sorted(diagnostics, key=lambda found: ("error", "warning", "note").index(found.severity))
    return [
        as_plain(found)
        | {
            "place": _place(found.span, root),
            "excerpt": excerpts.of(found.span),
            "spoils": spoils_the_picture(found),
        }
        for found in ordered[:_MOST_PROBLEMS]
    ]


def _place(span: Span, root: Path) -> str:
    path = Path(span.file)
    name = path.relative_to(root).as_posix() if path.is_relative_to(root) and path != root else path.name
    in_table = "".join(f", {part}" for part in (span.sheet, span.cell) if part)
    return f"{name}:{span.line}{in_table}" if span.file else ""
