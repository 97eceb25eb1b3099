"""An element's font, colours and content: as the page shows them, and as they are written."""

import json
import re
from typing import Any

from generator.diagnostics import Mistake
from generator.edit.change import Refusal
from generator.edit.layouts.places import Placed, Side
from generator.edit.layouts.sharing import decks_using
from generator.edit.layouts.written import Written
from generator.faces.face import Text
from generator.layout.formulas import has_jinja
from generator.layout.keys import VALUE_KEYS
from generator.read.columns.headings import field_called

_OF_TEXT = ("font", "size", "bold", "italic", "align", "valign", "color", "fill")
LOOKS = {"text": _OF_TEXT, "table": _OF_TEXT[:4] + _OF_TEXT[6:], "icon": ("color", "fill")}
CONTENTS = ("text", "icon", "image")
_FIELD = re.compile(r"""\{\{\s*card(?:\.(\w+)|\[["'](.+)["']\])(?: if .* in card)?\s*\}\}""")
_QUOTED = re.compile(r'\{\{ ("(?:[^"\\]|\\["\\n])*") \}\}')


def looks_of(placed: Placed) -> dict[str, Any]:
    """Each look as it comes out on this card. Sizes are those that print."""
    values, found = placed.node.values, dict[str, Any]()
    for key in LOOKS.get(placed.node.kind, ("fill",)):
        value = values.get(key, "")
        if key == "size":
            value = round(value.of(placed.box.height, placed.inherited.scale), 1)
        elif key in ("color", "fill"):
            colors = [value] if key == "color" else value
            value = next((str(color)[:7] for color in colors if color.alpha), "")
        typed = placed.written.value(key)
        found[key] = {"value": value, "typed": typed, "isFormula": has_jinja(typed)}
    if "size" in found:
        sizes = (mark.block.size for mark in placed.marks if isinstance(mark, Text))
        found["size"]["printed"] = round(next(sizes, found["size"]["value"]), 1)
    return found


def content_of(side: Side, written: Written) -> dict[str, str] | None:
    """What an element shows: a `field`, `fixed` words or a name, or a `formula`."""
    if written.element.kind not in CONTENTS:
        return None
    typed = str(written.value(written.element.kind)).strip()
    if named := _FIELD.fullmatch(typed):
        name = named[1] or named[2]
        return {"field": field_called(name, side.deck) or name}
    if quoted := _QUOTED.fullmatch(typed):
        return {"fixed": json.loads(quoted[1], strict=False)}
    return {"formula" if has_jinja(typed) else "fixed": typed}


def look_keys(side: Side, placed: Placed, key: str, value: str) -> dict[str, str | None]:
    if key not in LOOKS.get(placed.node.kind, ("fill",)):
        raise Refusal(f"This element has no '{key[:30]}' to set.")
    palette = placed.node.values.get("palette", side.layout.palette)
    read = _checked(side, key, value, palette)
    if key != "size":
        return {key: value.strip()}
    size = f"{round(read.of(placed.box.height, 1) / placed.inherited.scale, 1):g}"
    # A size that is shared would be rounded down to a step.
    return {"size": size, "same_size": ""} if placed.node.values.get("same_size") else {"size": size}


def content_keys(side: Side, kind: str, field: str, fixed: str) -> dict[str, str]:
    """The keys that make an element of this kind show a field or, with none, something fixed."""
    if kind not in CONTENTS:
        raise Refusal("Only text, an icon or a picture can show that.")
    if not field:
        if not fixed.strip():
            raise Refusal("Give it something to show, or remove it.")
        if kind != "text":
            _checked(side, kind, fixed, {})
        # Words that would be read as Jinja are quoted.
        is_code = has_jinja(fixed) or re.fullmatch(r"card\.\w+", fixed.strip())
        return {kind: f"{{{{ {json.dumps(fixed, ensure_ascii=False)} }}}}" if is_code else fixed.strip()}
    if field not in side.deck.labels:
        raise Refusal(f"The deck has no field '{field[:60]}'.")
    quoted = f"'{field}'" if "'" not in field else json.dumps(field, ensure_ascii=False)
    code = f"card.{field}" if field.isidentifier() else f"card[{quoted}]"
    # To read a field that its deck lacks is an error.
    if any(not field_called(field, deck) for deck in decks_using(side, side.file.paths[0])):
        code += f" if {quoted} in card"
    return {kind: f"{{{{ {code} }}}}"}


def is_a_stat(side: Side, field: str) -> bool:
    return not side.is_back and side.layout.prints_stats and field in side.faces.stats(side.deck).labels


def _checked(side: Side, key: str, value: str, palette: Any) -> Any:
    try:
        read = VALUE_KEYS[key].read(value, palette)
        side.theme.asset(key, read)
    except Mistake as fault:
        raise Refusal(f"{fault.message} {fault.hint}".strip()) from fault
    return read
