"""Finds the rules text among values within values, such as the `description` of each of a card's effects."""

from collections.abc import Iterator

from generator.read.columns.words import fields_named


def paragraphs_in(value: object, left_out: dict[str, None] | None = None) -> Iterator[object]:
    """Yield each item of a list, and what stands under keys that name text. `left_out` gains those beside."""
    if isinstance(value, list):
        parts = value
    elif isinstance(value, dict) and (keys := [key for key in value if "text" in fields_named(key)]):
        parts = [value[key] for key in keys]
        if left_out is not None:
            left_out |= dict.fromkeys(key for key in value if key not in keys)
    else:
        yield value
        return
    for part in parts:
        yield from paragraphs_in(part, left_out)
