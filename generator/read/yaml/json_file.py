"""Reads a JSON file as strings, lists and mappings, with numbers as typed."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from generator.diagnostics import Mistake, Report, Source, Span
from generator.read.text import unfenced
from generator.read.yaml.tree import Tree, read_tree

TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]|[^\s\[\]{},:"]+')
_HINT = "JSON needs double quotes, a comma between entries and none after the last, and has no comments."


def read_json(path: Path, report: Report, raw: bytes | None = None) -> tuple[Any, Source] | None:
    return read_tree(path, parse_json, report, raw)


def parse_json(text: str, file: str) -> Tree:
    """Build the tree, then have `json` judge the syntax. By itself it gives no places and keeps no limits."""
    text, tree = unfenced(text).rstrip() or "[]", Tree(file)
    # Tokens in the wrong order trip the tree up, and `json` then says what is wrong.
    with suppress(IndexError, TypeError, ValueError):
        _fill(tree, text, file)
    try:
        json.loads(text, parse_int=len, parse_float=len, object_pairs_hook=len)
    except json.JSONDecodeError as failure:
        message = f"This is not valid JSON: {failure.msg.removesuffix(' at').removesuffix(' starting')}."
        hint = "Put all the cards in one list: [{...}, {...}]." if failure.msg == "Extra data" else _HINT
        where = Span(file, failure.lineno, failure.colno, 1)
        raise Mistake("syntax-error", message, hint, where) from failure
    return tree


def _fill(tree: Tree, text: str, file: str) -> None:
    for number, line in enumerate(text.split("\n"), 1):
        for found in TOKEN.finditer(line):
            token, span = found[0], Span(file, number, found.start() + 1, len(found[0]))
            if token in ("[", "{"):
                tree.open([] if token == "[" else {}, span)
            elif token in ("]", "}"):
                tree.close()
            elif token.startswith('"'):
                # Half a surrogate pair can't be written anywhere.
                value = json.loads(token).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
                tree.scalar(value.replace("\r\n", "\n"), span)
            else:
                tree.scalar("" if token in ("null", "NaN") else token, span)
