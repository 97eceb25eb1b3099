"""Reads and changes the attributes of an XML element's first tag, as text, so that nothing else moves."""

import re
from html import unescape

# What follows an element's name in its start tag, short of `>` or `/>`.
ATTRIBUTES = r"""(?>(?:\s+[^\s=<>/]+\s*=\s*(?:"[^"]*"|'[^']*'))*)\s*"""
_START = re.compile(rf"\s*<([^\s<>/]+){ATTRIBUTES}")
_ATTRIBUTE = re.compile(r"""\s+([^\s=<>/]+)\s*=\s*("[^"]*"|'[^']*')""")


def elements(name: str) -> re.Pattern[str]:
    """Match the elements whose name fits this pattern, with any prefix. `inner` is what one holds."""
    return re.compile(
        rf"<(?P<tag>(?:\w+:)?(?:{name})){ATTRIBUTES}(?:/>|>(?P<inner>.*?)</(?P=tag)\s*>)", re.DOTALL
    )


def _start(xml: str) -> re.Match[str]:
    found = _START.match(xml)
    assert found
    return found


def attributes(xml: str) -> dict[str, str]:
    return {name: unescape(value[1:-1]) for name, value in _ATTRIBUTE.findall(_start(xml)[0])}


def with_attributes(xml: str, values: dict[str, str | None]) -> str:
    """Set attributes where they stand, or else at the end. None takes one out. Values are not escaped."""
    start, left = _start(xml)[0], dict(values)

    def changed(found: re.Match[str]) -> str:
        if found[1] not in left:
            return found[0]
        value = left.pop(found[1])
        return "" if value is None else f'{found[0][: -len(found[2])]}"{value}"'

    tag = _ATTRIBUTE.sub(changed, start.rstrip())
    added = "".join(f' {name}="{value}"' for name, value in left.items() if value is not None)
    return tag + added + xml[len(start.rstrip()) :]


def with_content(xml: str, content: str) -> str:
    start = _start(xml)
    return f"{start[0].rstrip()}>{content}</{start[1]}>" if content else f"{start[0]}/>"
