"""Applies an SVG's CSS, and writes the result as attributes. svg2pdf knows only the simplest CSS."""

import re
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from functools import lru_cache
from typing import Any

import cssselect2
import tinycss2

from generator.assets.vector.svg.colors import COLOR_KEYS, plain_color
from generator.assets.vector.svg.document import Svg, tag_of
from generator.assets.vector.svg.measures import length

_PROPERTY = re.compile(
    r"(fill|stroke|font|marker|stop|flood|clip|mask|text|color|transform)(-[a-z-]+)?|[a-z]+-(rendering|spacing|baseline)"
    r"|display|visibility|opacity|overflow|filter|direction|paint-order|vector-effect|writing-mode"
    r"|baseline-shift|lighting-color|background-color|unicode-bidi"
)
_GEOMETRY = {"rect": ("x", "y", "width", "height", "rx", "ry"), "circle": ("cx", "cy", "r")}
_GEOMETRY |= {"ellipse": ("cx", "cy", "rx", "ry")}
# svg2pdf reads these only in a `style`.
_STYLE_ONLY = ("mix-blend-mode", "isolation", "font-kerning")
_FONT = re.compile(
    r"(.*?)((?<![\w.])[\d.]+(?:[a-z]+|%)|\b(?:x+-)?(?:small|medium|large))(?:\s*/\s*\S+)?\s+(.+)"
)
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\((?:[^()]|\([^()]*\))*\))*))?\)")
_DEEPEST_VARIABLE, _LONGEST_VALUE = 20, 10_000

# Whether it is important, its name, and its value.
Declaration = tuple[bool, str, str]


def apply_styles(svg: Svg) -> None:
    matcher, sheets = cssselect2.Matcher(), [node for node in svg.root.iter() if node.tag.endswith("}style")]
    for sheet in sheets:
        for rule in _rules(svg, sheet, tinycss2.parse_stylesheet("".join(sheet.itertext()), True, True)):
            declarations = _declarations(tinycss2.serialize(rule.content))
            with suppress(cssselect2.SelectorError):
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    matcher.add_selector(selector, declarations)
    # All are matched before any is changed, since selectors read attributes.
    elements = cssselect2.ElementWrapper.from_xml_root(svg.root).iter_subtree() if sheets else ()
    matched = {each.etree_element: matcher.match(each) for each in elements}
    for node in svg.root.iter():
        ruled = [each for _, _, pseudo, rule in matched.get(node, ()) if not pseudo for each in rule]
        _write(svg, node, [*ruled, *_declarations(node.attrib.pop("style", ""))])
    for sheet in sheets:
        sheet.clear(keep_tail=True)
    if "var(" in svg.text():
        used = {svg.linked(node) for node in svg.root.iter("{*}use")} - {None}
        _fill_variables(svg, svg.root, {}, {node: deepcopy(node) for node in used})
    for node in svg.root.iter():
        for key in COLOR_KEYS.intersection(node.attrib):
            if (color := plain_color(node.get(key))) is not None:
                node.set(key, color)
            else:
                svg.lose(
                    node, f"The colour {node.attrib.pop(key)[:60]} cannot be read.", "Write it as #rrggbb."
                )


def _rules(svg: Svg, sheet: Any, rules: list[Any]) -> Iterator[Any]:
    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule":
            keyword, about = rule.lower_at_keyword, tinycss2.serialize(rule.prelude).strip().lower()
            is_for_paper = keyword == "media" and about in ("all", "print", "screen")
            if rule.content and (is_for_paper or keyword == "layer"):
                yield from _rules(svg, sheet, tinycss2.parse_rule_list(rule.content, True, True))
            elif keyword == "import" and "font" not in about:
                svg.lose(sheet, "A style sheet in another file is not read.", "Copy its rules into the SVG.")


@lru_cache(maxsize=4096)
def _declarations(text: str) -> tuple[Declaration, ...]:
    found: list[Declaration] = []
    for each in tinycss2.parse_blocks_contents(text, True, True):
        if each.type == "declaration":
            name = each.name if each.name.startswith("--") else each.lower_name
            value = tinycss2.serialize(each.value).strip()
            found += [(each.important, *part) for part in _longhand(name, value)]
    return tuple(found)


def _longhand(name: str, value: str) -> list[tuple[str, str]]:
    if name == "marker":
        return [(f"marker-{place}", value) for place in ("start", "mid", "end")]
    if name == "font" and (font := _FONT.fullmatch(value)):
        weight = re.search(r"bold(er)?|lighter|\d+|$", font[1])
        slant = "italic" if re.search("italic|oblique", font[1]) else "normal"
        parts = {
            "style": slant,
            "weight": (weight and weight[0]) or "normal",
            "size": font[2],
            "family": font[3],
        }
        return [(f"font-{part}", each) for part, each in parts.items()]
    return [(name, value)]


def _write(svg: Svg, node: Any, declarations: list[Declaration]) -> None:
    kept = {}
    for _, name, value in sorted(declarations, key=lambda declaration: declaration[0]):
        if name.startswith("--") or name in _STYLE_ONLY:
            kept[name] = value
        elif name in COLOR_KEYS and name in node.attrib and plain_color(value) is None:
            continue  # The colour before it was given for programs such as this.
        elif value and (_PROPERTY.fullmatch(name) or name in _GEOMETRY.get(tag_of(node), ())):
            value = re.sub(r"(?<![\w#-])[\d.]+rem\b", lambda size: f"{length(size[0], 0):g}px", value)
            node.set(name, re.sub(r"""url\(\s*(["'])(#.*?)\1\s*\)""", r"url(\2)", value))
    if kept:
        node.set("style", ";".join(f"{name}:{value}" for name, value in kept.items()))


def _fill_variables(svg: Svg, node: Any, variables: dict[str, str], unfilled: dict[Any, Any]) -> None:
    """Replace each var(). What a <use> shows sees that one's variables, and so is copied from `unfilled`."""
    own = {name: value for _, name, value in _declarations(node.get("style", ""))}
    variables = variables | own
    for name, value in node.items():
        if "var(" in value and name != "href":
            for _ in range(_DEEPEST_VARIABLE):
                value = _VARIABLE.sub(lambda use: variables.get(use[1], use[2] or ""), value[:_LONGEST_VALUE])
            if value.strip():
                node.set(name, value.strip())
            else:
                del node.attrib[name]
    if style := ";".join(
        f"{name}:{value}"
        for _, name, value in _declarations(node.attrib.pop("style", ""))
        if name in _STYLE_ONLY
    ):
        node.set("style", style)
    children = list(node)
    target = unfilled.get(svg.linked(node)) if tag_of(node) == "use" else None
    if target is not None and any("var(" in value for part in target.iter() for value in part.values()):
        children.append(deepcopy(target))
        node.set("href", f"#{svg.define(children[-1])}")
    for child in children:
        _fill_variables(svg, child, variables, unfilled)
