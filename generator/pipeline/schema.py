"""JSON Schema of a game's files, as an editor sees them."""

from collections.abc import Mapping
from typing import Any, get_args

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from generator import limits
from generator.layout import keys as layout_keys
from generator.layout.key_values import Key
from generator.model.record import Record
from generator.model.wording import Reminders
from generator.pipeline.systems import all_systems, settings_type

# Pressgang reads `+2` and `No` as text, where an editor sees a number and a boolean.
_TEXT = {"type": ["string", "number", "boolean", "null"]}
_ELEMENTS: JsonSchemaValue = {"type": ["array", "null"], "items": {"$ref": "#/$defs/Element"}}
_CARD_FIELDS = {
    "name": "The card's name.",
    "id": "For look-ups. If left out, the name in lower case with underscores.",
    "text": "Inline Markdown, with :icons: and {{ look-ups }}.",
    "score": "Printed in the top corners.",
    "icon": "The name of a bundled icon, or of a picture in art/.",
    "art": "An image file.",
    "flavor": "A line of story, in italics.",
    "color": "A colour or a palette name. Put #rrggbb in quotes.",
    "back_text": "Printed on the back, in place of the game's title.",
    "back_art": "An image file for the back.",
    "layout": "In place of the deck's layout.",
    "back_layout": "In place of the deck's layout for backs.",
}


class _EditorSchema(GenerateJsonSchema):
    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return super().str_schema(schema) | _TEXT

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        """Allow null for a record that requires no key: a key with nothing after it means the defaults."""
        described = super().model_schema(schema)
        return described if "required" in described else described | {"type": ["object", "null"]}


def content_schema(kind: str | None = None) -> dict[str, Any]:
    """Make the schema for one kind of file, or for any. Either way, each kind is at `#/$defs/<kind>`."""
    systems = all_systems()
    types = {"game": settings_type(systems)} | {k: v for one in systems for k, v in one.schemas.items()}
    on_cards = {name: section for one in systems for name, section in one.card_sections.items()}
    models = [*map(_record_in, types.values()), *(model for model, _ in on_cards.values())]
    references, schema = models_json_schema(
        [(one, "validation") for one in models], schema_generator=_EditorSchema
    )
    kinds: dict[str, JsonSchemaValue] = {}
    for name, held in types.items():
        described = references[_record_in(held), "validation"]
        kinds[name] = {"type": "array", "items": described} if get_args(held) else described
    sections = {
        name: {"anyOf": [references[model, "validation"], _TEXT], "description": description}
        for name, (model, description) in on_cards.items()
    }
    kinds["cards"] = {"type": "array", "items": _card(sections)}
    kinds["layout"] = _layout()
    return {
        "$schema": _EditorSchema.schema_dialect,
        "title": "Pressgang content",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in ([kind] if kind else kinds)],
        "$defs": kinds | schema["$defs"] | {"Element": _element()},
    }


def _record_in(held: Any) -> type[Record]:
    """The type itself, or the type of its items if it is a list."""
    record: type[Record] = next(iter(get_args(held)), held)
    return record


def _card(sections: JsonSchemaValue) -> JsonSchemaValue:
    count = {"type": ["integer", "null"], "minimum": 0, "maximum": limits.COPIES_OF_A_CARD, "default": 1}
    fields = _described(_CARD_FIELDS, **_TEXT) | {
        "count": count,
        "cost": {"description": "What the card costs."},
        "type": {"description": "The kind of card."},
        "notes": {"description": "Never printed."},
        "origin": {"enum": ["published", "house"]},
        **sections,
        "pg_each": {"type": ["object", "string"], "description": "A card for each combination of these."},
        **{f"pg_{name}": {"description": key.help} for name, key in layout_keys.IMAGE_KEYS.items()},
        "pg_reminders": {
            "enum": list(get_args(Reminders)),
            "description": "In place of the deck's reminders.",
        },
        "pg_ignore": {"type": ["array", "string"], "description": "Codes of warnings to silence."},
    }
    return {
        "type": "object",
        "description": "Any other field is printed as a labelled stat, unless its name starts with _.",
        "anyOf": [{"required": [key]} for key in ("name", "title", "text", "pg_each")],
        "properties": fields,
    }


def _described(descriptions: Mapping[str, str], **common: Any) -> dict[str, JsonSchemaValue]:
    return {name: common | {"description": text} for name, text in descriptions.items()}


def _keys(described: Mapping[str, JsonSchemaValue]) -> JsonSchemaValue:
    return {"type": "object", "properties": dict(described), "additionalProperties": False}


def _values(keys: Mapping[str, Key]) -> dict[str, JsonSchemaValue]:
    """Describe a layout's keys. Any value may be a template, so choices are offered and not enforced."""
    return {
        name: {"description": key.help} | ({"examples": list(key.choices)} if key.choices else {})
        for name, key in keys.items()
    }


def _layout() -> JsonSchemaValue:
    keys = _described(layout_keys.LAYOUT_KEYS)
    keys["styles"] |= {"type": "object", "additionalProperties": _keys(_values(layout_keys.STYLE_KEYS))}
    keys["elements"] |= _ELEMENTS
    return _keys(keys)


def _element() -> JsonSchemaValue:
    logic, containers = _described(layout_keys.LOGIC_KEYS), _described(layout_keys.CONTAINERS, **_ELEMENTS)
    return _keys(logic | containers | _values(layout_keys.VALUE_KEYS))
