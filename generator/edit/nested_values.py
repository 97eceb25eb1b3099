"""Shows values within values as lines to type in, such as `1 text: Draw a card.`, and reads those back."""

import re
from collections.abc import Iterator

from generator.edit.change import Refusal
from generator.model.card import Typed

# A part's further lines start so, which tells them from the next part.
_INDENT = "  "
_ADVICE = "Change only what follows each colon, and start a further line with two spaces."


def is_nested(value: object) -> bool:
    if isinstance(value, list):
        return any(not isinstance(item, str) or "\n" in item.strip() for item in value)
    return isinstance(value, dict) and bool(value)


def as_lines(value: Typed) -> str:
    lines = (f"{label}: {_shown(text)}" for label, text in _parts(value))
    return "\n".join(lines).strip()


def with_lines(value: Typed, lines: str) -> Typed:
    """Give `value` with each part as `lines` has it. Raises Refusal if they are not its parts."""
    parts, typed = list(_parts(value)), re.split(rf"\n(?!{_INDENT})", lines)
    if len(typed) != len(parts):
        raise Refusal(f"{_ADVICE} To add or remove a part, edit the file.")
    texts = []
    for number, ((label, old), line) in enumerate(zip(parts, typed, strict=True), 1):
        # The space at the very end has been lost.
        if number == len(parts) and line.rstrip() == f"{label}: {_shown(old)}".rstrip():
            texts.append(old)
        elif (line + " " * (number == len(parts))).startswith(f"{label}: "):
            ending = old[len(old.rstrip("\n")) :]
            texts.append(line[len(label) + 2 :].replace(f"\n{_INDENT}", "\n") + ending)
        else:
            raise Refusal(f"Part {number} must start with '{label[:60]}: '. {_ADVICE}")
    return _filled(value, iter(texts))


def _shown(text: str) -> str:
    return text.rstrip("\n").replace("\n", f"\n{_INDENT}")


def _parts(value: Typed, label: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield " ".join(label.split()) or "-", value
        return
    for step, part in value.items() if isinstance(value, dict) else enumerate(value, 1):
        yield from _parts(part, f"{label} {step}")


def _filled(value: Typed, texts: Iterator[str]) -> Typed:
    if isinstance(value, dict):
        return {key: _filled(part, texts) for key, part in value.items()}
    return [_filled(part, texts) for part in value] if isinstance(value, list) else next(texts)
