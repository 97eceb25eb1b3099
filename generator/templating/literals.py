"""Finds the words in quotes that a template prints, and puts their translations in their place."""

import re
from collections.abc import Callable
from typing import Any

from jinja2 import nodes

HOLE = re.compile(r"\{\{\s*+((?>(?:\s*+[^{}\s])*))\s*+\}\}")
# Is given some words and their line, and gives their translation if there is one.
Say = Callable[[str, int], str | None]
_PRINTED_ARGUMENTS = frozenset({"caption", "label", "title", "alt", "word", "meaning"})
# Functions that take names, each with its text; and where others take a caption that is not named.
_WITH_LABELS = frozenset({"card_parts", "card_reference", "component_list", "glossary"})
_CAPTION_AT = {"picture": 1, "card_parts": 2}
_LIKE_PROSE = re.compile(r"\W*(?![a-z])[^\W\d_]|.*[^\W\d_],? [^\W\d_]", re.DOTALL)


class Literals:
    """Walks a template. Words that are stored for later count only if they look like prose, unless `all`."""

    def __init__(self, say: Say, all: bool = False) -> None:
        self._say, self._all = say, all
        self._macros: set[str] = set()

    def translate(self, template: nodes.Template) -> None:
        self._macros.update(macro.name for macro in template.find_all(nodes.Macro))
        for node in list(template.find_all((nodes.Output, nodes.Assign, nodes.For, nodes.With))):
            if isinstance(node, nodes.Output):
                node.nodes = [self._within(each, True) for each in node.nodes]
            elif isinstance(node, nodes.Assign):
                node.node = self._within(node.node, False)
            elif isinstance(node, nodes.For):
                node.iter = self._within(node.iter, False)
            elif isinstance(node, nodes.With):
                node.values = [self._within(each, False) for each in node.values]

    def _within(self, node: Any, is_sure: bool) -> Any:
        """Translate the parts of an expression that can become its value."""
        match node:
            case nodes.Const(value=str() as text) if said := self._said(text, node.lineno, is_sure):
                return filtered("_paired", nodes.Const(said, lineno=node.lineno), node)
            case nodes.Concat():
                return self._sentence(node, is_sure)
            case nodes.CondExpr():
                node.expr1, node.expr2 = self._within(node.expr1, is_sure), self._within(node.expr2, is_sure)
            case nodes.Or() | nodes.And() | nodes.Add():
                node.left, node.right = self._within(node.left, is_sure), self._within(node.right, is_sure)
            case nodes.List() | nodes.Tuple():
                node.items = [self._within(each, is_sure) for each in node.items]
            case nodes.Dict():
                for pair in node.items:
                    pair.value = self._within(pair.value, is_sure)
            case nodes.Getitem() | nodes.Getattr():
                node.node = self._within(node.node, is_sure)
            case nodes.Filter():
                node.node = self._within(node.node, is_sure)
                if node.name in ("default", "d", "join"):
                    node.args[:1] = [self._within(each, is_sure) for each in node.args[:1]]
            case nodes.Call():
                self._arguments(node, is_sure)
        return node

    def _arguments(self, call: nodes.Call, is_sure: bool) -> None:
        name = getattr(call.node, "name", "")
        if isinstance(call.node, nodes.Getattr):
            call.node = self._within(call.node, is_sure)

        def argument(node: Any, key: str = "") -> Any:
            if key in _PRINTED_ARGUMENTS or name in ("term", "text"):
                return self._within(node, True)
            if name in self._macros:
                return self._within(node, False)
            for pair in list(node.find_all(nodes.Pair)) if name else ():
                if name in _WITH_LABELS or getattr(pair.key, "value", "") in _PRINTED_ARGUMENTS:
                    pair.value = self._within(pair.value, True)
                pair.key = self._within(pair.key, True) if name == "glossary" else pair.key
            return node

        captioned = _CAPTION_AT.get(name)
        call.args = [argument(each, "caption" * (at == captioned)) for at, each in enumerate(call.args)]
        for keyword in call.kwargs:
            keyword.value = argument(keyword.value, keyword.key)

    def _sentence(self, joined: nodes.Concat, is_sure: bool) -> nodes.Concat:
        """Translate words joined by ~ as one sentence, with a hole for each value."""
        holes: dict[str, nodes.Expr] = {}
        text = ""
        for part in joined.nodes:
            if isinstance(part, nodes.Const):
                text += str(part.value)
            else:
                name = _path(part) or str(1 + sum(map(str.isdecimal, holes)))
                holes[name] = self._within(part, is_sure)
                text += hole(name)
        parts = HOLE.split(self._said(text, joined.lineno, is_sure) or text)
        if holes.keys() >= set(parts[1::2]):
            joined.nodes = [
                holes[part] if index % 2 else nodes.Const(part, lineno=joined.lineno)
                for index, part in enumerate(parts)
            ]
        return joined

    def _said(self, text: str, line: int, is_sure: bool) -> str | None:
        if not (is_sure or self._all or is_like_prose(text)):
            return None
        said = self._say(text.strip(), line)
        return said and text.replace(text.strip(), said)


def is_like_prose(text: str) -> bool:
    """Whether it starts with a capital or has several words, as ids, icons and colours seldom do."""
    return bool(_LIKE_PROSE.match(text[:200]))


def hole(name: str) -> str:
    return f"{{{{{name}}}}}" if name.isdecimal() else f"{{{{ {name} }}}}"


def filtered(name: str, node: Any, *arguments: Any) -> nodes.Filter:
    return nodes.Filter(node, name, list(arguments), [], None, None, lineno=node.lineno)


def _path(node: nodes.Node) -> str:
    if isinstance(node, nodes.Getattr):
        return (owner := _path(node.node)) and f"{owner}.{node.attr}"
    return node.name if isinstance(node, nodes.Name) else ""
