"""Writes values between brackets, as all of JSON is."""

import re

from generator.edit.trees.nodes import MERGE, Node
from generator.edit.trees.pieces import Pieces
from generator.edit.trees.scalars import Speller

_BRACKETS = {"list": "[]", "map": "{}"}
_COMMENTS = re.compile(r"(?s).*#[^\r\n]*")


class FlowWriter:
    def __init__(self, pieces: Pieces, speller: Speller, anchored: list[Node]) -> None:
        self.pieces, self.speller, self.file = pieces, speller, pieces.file
        self.anchored = anchored
        self.comma = "," if speller.is_json and pieces.colon == ":" else ", "

    def key(self, key: Node, in_flow: bool) -> str:
        return MERGE if key.text == MERGE else self.speller.key(key, in_flow)

    def with_key(self, entry: str, node: Node, lead: int, in_flow: bool) -> str:
        """Put a new key at the start of an entry, if it has been given one."""
        old = node.original.key
        if not (old and node.key) or node.key is old:
            return entry
        before = self.pieces.cut(lead, self.pieces.content(old))
        return before + self.key(node.key, in_flow) + entry[len(self.pieces.cut(lead, old.end)) :]

    def value(self, node: Node, margin: str) -> str:
        """Write a value without its anchor. `margin` is the indentation of the line that it starts on."""
        if node.target:
            return f"*{node.target.anchor}"
        if node.kind == "text":
            return self.speller.in_flow(node)
        if not node.children:
            return _BRACKETS[node.kind] if node.is_new else self._emptied(node.original)
        return self._new(node, margin) if node.is_new else self._revised(node, node.original)

    def _emptied(self, old: Node) -> str:
        start = self.pieces.content(old)
        comments = _COMMENTS.match(self.file.text, start + 1, self.pieces.leads(old)[0])
        inside = comments[0] + self.file.line_end + self.file.margin(start) + " " if comments else ""
        return inside.join(_BRACKETS[old.kind])

    def _new(self, node: Node, margin: str) -> str:
        like, step, padding = node.like, self.pieces.flow_step, ""
        if like and like.style == "flow":
            start, first = self.pieces.content(like), self.pieces.leads(like)[0]
            is_tall, padding = self.file.is_tall(start, first), " " * (self.file.text[start + 1] == " ")
        else:
            is_flat = node.kind == "list" and not any(child.children for child in node.children)
            is_tall = self.speller.is_json and bool(step) and not is_flat
        if not is_tall:
            entries = self.comma.join(self._entry(child, margin) for child in node.children)
            return (padding + entries + padding).join(_BRACKETS[node.kind])
        end, inner = self.file.line_end, margin + step
        entries = ",".join(end + inner + self._entry(child, inner) for child in node.children)
        return (entries + end + margin).join(_BRACKETS[node.kind])

    def _entry(self, node: Node, margin: str, lead: int = -1) -> str:
        old, pieces = node.original, self.pieces
        if old.is_new:
            colon = pieces.colon if self.speller.is_json else ": "
            return (self.key(node.key, True) + colon if node.key else "") + self.value(node, margin)
        if node is old:
            return pieces.cut(lead, old.end)
        hidden = pieces.hidden
        if node.arrival == "copied":
            pieces.hidden = self.anchored
        if not node.is_new and node.children == old.children:
            written = pieces.cut(lead, old.end)
        else:
            head = pieces.cut(lead, start := pieces.content(old))
            if old.key and start == old.end:
                head += ": " if old.end == old.key.end else " "
            elif head.endswith(":") and not self.speller.is_json:
                head += " "
            written = head + self.value(node, self.file.margin(lead))
        written = self.with_key(written, node, lead, True)
        pieces.hidden = hidden
        return written

    def _revised(self, node: Node, old: Node) -> str:
        text, start, leads = self.file.text, self.pieces.content(old), self.pieces.leads(old)
        # In `[a: 1]` a mapping has no braces.
        has_brackets = leads[0] > start
        opening = text[start + has_brackets : leads[0]]
        closing = text[old.children[-1].end : old.end - has_brackets]
        gaps = [text[child.end : lead] for child, lead in zip(old.children, leads[1:], strict=False)]
        parts, near = [opening], 0
        for position, child in enumerate(node.children, 1):
            index = child.original.index
            near = index if child.stays else near
            parts.append(self._entry(child, self.file.margin(leads[near]) if index < 0 else "", leads[index]))
            own = gaps[index] if 0 <= index < len(gaps) else closing if index >= 0 else ""
            is_last = position == len(node.children)
            if child.stays and is_last == (index == len(gaps)):
                parts.append(own)
                continue
            usual = closing if is_last else gaps[min(near, len(gaps) - 1)] if gaps else f",{opening}"
            parts.append(self._gap(own, usual, is_last))
        return "".join(parts).join(_BRACKETS[node.kind])

    def _gap(self, own: str, usual: str, is_last: bool) -> str:
        """Write what follows an entry: the usual comma and space, with the entry's own comment."""
        comma = "," if not is_last or usual.lstrip().startswith(",") else ""
        if found := _COMMENTS.match(usual):
            usual = comma + usual[found.end() :]
        is_tall = "\n" in usual or "\r" in usual
        if found := _COMMENTS.match(own):
            space = usual.replace(",", "") if is_tall else own[found.end() :]
            return comma + re.sub(r"^\s*,", "", found[0]) + space
        return usual if is_tall or is_last else self.comma
