"""Describes a card's elements as JSON for the page. Lengths are in mm."""

from collections import Counter
from pathlib import Path
from typing import Any

from generator.assets.bundled_fonts import MAIN_FAMILIES
from generator.edit.art import pictures_of
from generator.edit.layouts.looks import content_of, looks_of
from generator.edit.layouts.places import Placed, Side
from generator.edit.layouts.resetting import is_removed, keys_to_reset, moved_for
from generator.edit.layouts.sharing import decks_using
from generator.edit.layouts.wholes import wholes
from generator.edit.layouts.written import Written, own_path
from generator.faces.face import Shape
from generator.geometry import MM
from generator.geometry.outlines import bounds
from generator.model.card import is_control_field, is_prose_field
from generator.model.translated import original
from generator.read.columns.headings import field_called

_KINDS = {"backdrop": "box", "image": "picture", "use": "layout"}
# A board may have thousands of cells, and the first few stand for the rest.
_MOST_REPEATS = 100


def described(side: Side) -> dict[str, Any]:
    root, counts = side.theme.game.root, Counter[str]()
    ids: dict[Placed | None, str] = {}
    for placed in side.placed:
        key = placed.written.key
        if counts[key] < _MOST_REPEATS and (placed.parent is None or placed.parent in ids):
            ids[placed] = f"{key}#{counts[key]}"
        counts[key] += 1
    # An element counts from its first mark, since its border may be drawn after all that it holds.
    heights = {side.drawer.get(mark): side.order[mark] for mark in reversed(side.marks)}
    solid = {side.drawer.get(mark) for mark in side.marks if not isinstance(mark, Shape) or mark.fill}
    whole_of = wholes(side)
    # A whole that draws nothing itself can still be taken between its parts.
    for part, whole in whole_of.items():
        if part in heights:
            heights.setdefault(whole, heights[part])
    elements = [
        _element(side, placed)
        | {"id": ids[placed], "parent": ids.get(placed.parent), "count": counts[placed.written.key]}
        | {"top": heights.get(placed), "isHollow": placed not in solid}
        | {"whole": ids.get(whole_of.get(placed))}
        for placed in side.placed
        if placed in ids
    ]
    own = own_path(side.file, root)
    paths = {own: side.file.paths[0]} | {
        path: written.file.paths[0] if not path.exists() else path
        for written in side.written.values()
        if (path := written.path)
    }
    removed = (written for written in side.written.values() if is_removed(written))
    return {
        "elements": elements,
        "removed": [{"id": f"{one.key}#0", "label": label_of(side, one)} for one in removed],
        "file": _name(own, root),
        "files": {
            _name(path, root): {
                "isNew": not path.exists(),
                "isPattern": path.stem.endswith("-pattern"),
                "decks": [it.id for it in decks_using(side, read)],
            }
            for path, read in paths.items()
        },
        "fields": _fields(side),
        "palette": {name: str(color)[:7] for name, color in side.layout.palette.items()},
        "fonts": list(dict.fromkeys([*side.theme.assets.fonts.own_families, *sorted(MAIN_FAMILIES)])),
        "pictures": list(pictures_of(root, side.deck.reading.is_lone)),
    }


def label_of(side: Side, written: Written) -> str:
    """Call an element by its id or, failing that, by what it shows."""
    element, content = written.element, content_of(side, written) or {}
    formula = element.formulas.get(element.kind)
    fields = [side.deck.labels.get(name, name) for name in formula.fields] if formula else []
    said = (
        element.id.replace("_", " ").replace("flavor", "flavour")
        or content.get("fixed")
        or next(iter(fields), "")
    )
    said = said or element.fixed.get("use") or element.fixed.get("shape", "")
    said = said or ("background" if element.fixed.get("bleed") else "")
    words = str(original(said or _KINDS.get(element.kind, element.kind)))[:30]
    return words[:1].upper() + words[1:]


def longest_card(side: Side, written: Written | None) -> str:
    """The item of the card, among those of this layout, with the most to say in an element or overall."""
    deck, formulas = (
        side.deck,
        (one.formulas.get("text") for one in written.element.walk()) if written else (),
    )
    fields = {field_called(name, deck) for formula in formulas if formula for name in formula.fields} - {None}
    alike = (card for card in deck.cards if side.faces.layout(deck, card, side.is_back) is side.layout)

    def length(values: Any) -> int:
        said = (name for name in values if (name in fields if fields else is_prose_field(name)))
        return sum(len(str(values[name])) for name in said)

    return deck.item(max(alike, key=lambda card: length(card.printed_fields)))


def _element(side: Side, placed: Placed) -> dict[str, Any]:
    written = placed.written
    assert written.path
    return {
        "key": written.key,
        "label": label_of(side, written),
        "kind": _KINDS.get(placed.node.kind, placed.node.kind),
        "box": [round(length / MM, 4) for length in placed.upright],
        "angle": round(placed.angle, 4),
        "clip": [length / MM for length in bounds(placed.clips[-1])] if placed.clips else None,
        "file": _name(written.path, side.theme.game.root),
        "looks": looks_of(placed),
        "content": content_of(side, written),
        "isStat": any(
            node.element and node.element.loop and "stat" in node.element.loop.names
            for node in (*placed.within, placed.node)
        ),
        "isPinned": [start is not None for start in placed.pin[:2]],
        "canReset": bool(keys_to_reset(side, written) or moved_for(side, placed)),
    }


def _fields(side: Side) -> list[list[str]]:
    """Each field's name and heading, and the kind of element that shows it."""
    roles = {"art": "image", "back_art": "image", "icon": "icon"}
    kinds = {side.card.stand_ins.get(role, role): kind for role, kind in roles.items()}
    labels = side.deck.labels.items()
    return [
        [name, str(label), kinds.get(name, "text")] for name, label in labels if not is_control_field(name)
    ]


def _name(path: Path, root: Path) -> str:
    return path.relative_to(root).as_posix()
