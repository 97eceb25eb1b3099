"""Writes a file again from its revised nodes. Whatever is not revised is cut from the old text."""

import re
from statistics import mode
from typing import NamedTuple

from generator.edit.trees.flow_writing import FlowWriter
from generator.edit.trees.nodes import Node
from generator.edit.trees.pieces import Pieces

_BLANK_LINES = re.compile(r"(?:[ \t]*(?:\r*\n|\r))*")
# Follows a `|+` text, which would take in any blank lines that came to stand after it.
_NO_BLANK_LINES = "\0"
_DASH = re.compile(r"- +(?=[^\s#])")


class _Lines(NamedTuple):
    """The offsets of one entry of a list or mapping."""

    # The blank lines and comments between it and the entry before.
    gap: int
    # The comments straight above it, which move with it.
    comments: int
    line: int
    # Its dash or key.
    lead: int
    stop: int


class BlockWriter:
    def __init__(self, flow: FlowWriter) -> None:
        self.flow, self.speller, self.file, self.text = flow, flow.speller, flow.file, flow.file.text
        self.pieces: Pieces = flow.pieces
        self.keeps_blank_lines = "|+" in self.text or ">+" in self.text

    def whole(self, root: Node) -> str:
        old, cut = root.original, self.pieces.cut
        if old.is_new:
            ending = re.search(r"(?m)^\.\.\.\s*\Z", self.text)
            at = ending.start() if ending else len(self.text)
            return self.text[:at] + self._new_root(root) + self.text[at:]
        start = self.pieces.content(old)
        if old.style == "block" and root.children and not root.is_new:
            body, start, stop = self._entries(root, old, is_root=True)
        elif not root.is_new and old.style == "flow":
            body, stop = self.flow.value(root, self.file.margin(start)), old.end
        else:
            body, stop = self._new_root(root), self.file.next_line(old.end)
            if self.text[self.file.start_of_line(start) : start].strip():
                body = self.file.line_end + body
            else:
                start = self.file.start_of_line(start)
            if old.style != "block" and (comment := self.text[old.end : stop].lstrip()):
                body = comment + body
        whole = cut(0, start) + body + cut(stop, len(self.text))
        return re.sub(_NO_BLANK_LINES + _BLANK_LINES.pattern, "", whole)

    def _new_root(self, root: Node) -> str:
        if _is_block(root) and not self.speller.is_json:
            return self._new_entries(root, 0)
        return self.flow.value(root, "") + self.file.line_end

    def _lines(self, old: Node, is_root: bool) -> list[_Lines]:
        file, indent = self.file, self.pieces.indent(old)
        # A comment that is further in than an entry is a part of it.
        inner_comments = re.compile(rf"[^\r\n]*(?:\r*\n|\r)(?: {{{indent + 1},}}#[^\r\n]*(?:\r*\n|\r))*")
        found: list[_Lines] = []
        for child, lead in zip(old.children, self.pieces.leads(old), strict=True):
            comments = line = lead - indent
            if not found and self.text[line:lead].strip():
                comments = line = lead
            elif found or not is_root:
                while comments > (found[-1].stop if found else 0):
                    if not self.text.startswith(
                        " " * indent + "#", above := file.start_of_line(comments - 1)
                    ):
                        break
                    comments = above
            stop = inner_comments.match(self.text, child.end)
            gap = found[-1].stop if found else comments
            found.append(_Lines(gap, comments, line, lead, stop.end() if stop else len(self.text)))
        return found

    def _entries(self, node: Node, old: Node, is_root: bool = False) -> tuple[str, int, int]:
        """Write a revised list or mapping, and say which stretch of the old text that replaces."""
        text, lines, indent = self.text, self._lines(old, is_root), self.pieces.indent(old)
        parts: list[str] = []
        passed = 0
        for child in node.children:
            index = child.original.index
            if child.stays:
                gap = (
                    self._left_behind(node, lines, passed, index)
                    or text[lines[index].gap : lines[index].comments]
                )
                if passed < index and not gap.strip():
                    gap = text[lines[passed].gap : lines[passed].comments] if passed else ""
                gap = gap or (self._spacing(lines, 1) if parts and not passed else "")
                passed = index + 1
            else:
                gap = self._spacing(lines, passed) if parts else ""
            if child.original.is_new:
                dash = _DASH.match(text, lines[max(passed - 1, 0)].lead)
                parts.append(gap + self._new_entry(child, indent, dash[0] if dash else "- "))
                continue
            comments = "" if child.arrival == "copied" else text[lines[index].comments : lines[index].line]
            parts.append(gap + comments + " " * indent + self._entry(child, lines[index], indent))
        body = "".join([*parts, self._left_behind(node, lines, passed, len(lines))])
        follows_dash = lines[0].line == lines[0].lead and indent
        return body.lstrip() if follows_dash else body, lines[0].gap, lines[-1].stop

    def _left_behind(self, node: Node, lines: list[_Lines], first: int, last: int) -> str:
        """Keep the comments before entries that have gone, with the gap before the entry that follows."""
        if first == last:
            return ""
        moved = {child.index for child in node.children if child.arrival == "moved"}
        gaps = [
            self.text[one.gap : one.comments if index in moved or index == last else one.line]
            for index, one in enumerate(lines[first : last + 1], first)
        ]
        return "".join(gap for gap in gaps if gap.strip())

    def _spacing(self, lines: list[_Lines], index: int) -> str:
        """Give the blank lines that stand between entries near this one, if most have them."""
        index = min(max(index, 1), len(lines) - 1)
        near = (
            _BLANK_LINES.match(self.text, one.gap, one.line) for one in lines[max(1, index - 1) : index + 2]
        )
        return mode([found[0] for found in near if found] or [""])

    def _entry(self, node: Node, lines: _Lines, indent: int) -> str:
        """Write an entry that the file has, from its dash or key to the end of its last line."""
        old, pieces = node.original, self.pieces
        hidden = pieces.hidden
        if node.arrival == "copied":
            pieces.hidden = self.flow.anchored
        if not node.is_new and node.children == old.children:
            written = pieces.cut(lines.lead, lines.stop)
        elif not node.is_new and old.style == "block" and node.children:
            body, start, stop = self._entries(node, old)
            written = pieces.cut(lines.lead, start) + body + pieces.cut(stop, lines.stop)
        elif not node.is_new and old.style == "flow":
            body = self.flow.value(node, " " * indent)
            written = pieces.cut(lines.lead, pieces.content(old)) + body + self.text[old.end : lines.stop]
        else:
            written = self._replaced(node, old, lines, indent)
        if node.arrival == "copied" and old.anchor and old.kind == "map":
            written = re.sub(rf"\A-[\r\n]+ {{{indent + 1}}}(?= +[^\s#])", "-", written)
        written = self.flow.with_key(written, node, lines.lead, False)
        pieces.hidden = hidden
        return written + _NO_BLANK_LINES * (self.keeps_blank_lines and self._ends_in_kept_lines(node, lines))

    def _ends_in_kept_lines(self, node: Node, lines: _Lines) -> bool:
        while node.children:
            node = node.children[-1]
        is_block = node.style in ("|", ">") and not node.is_new
        return (
            is_block
            and self.text[self.pieces.content(node) + 1] == "+"
            and self.file.next_line(node.end) == lines.stop
        )

    def _replaced(self, node: Node, old: Node, lines: _Lines, indent: int) -> str:
        file, text, start = self.file, self.text, self.pieces.content(old)
        head, end = self.pieces.cut(lines.lead, start), file.end_of_line(old.end)
        is_inline = old.style not in ("block", "|", ">")
        comment = text[old.end : end] if is_inline else ""
        if old.style in ("|", ">"):
            comment = text[start : file.end_of_line(start)].lstrip("|>+-0123456789")
        if file.is_tall(lines.lead, start) and (old.style == "block" or node.children or not node.text):
            head = re.split("[\r\n]", head)[0]
            if found := re.search(r"\s+#[^\"']*$", head):
                head, comment = head[: found.start()], found[0]
        if node.kind != old.kind:
            head = re.sub(r"!!\w+ *(?=(&\S+ *)?$)", "", head)
        inner = indent + self.pieces.step("map") if node.key else indent + 2
        if old.kind == "text" and (second := re.search(r"[\r\n]( +)\S", text[start : old.end])):
            inner = len(second[1]) if len(second[1]) > indent else inner
        written = self._with_value(head, node, indent, inner, comment)
        rest = text[end : lines.stop]
        if old.style == "block" and not node.is_new:
            emptied = self._lines(old, False)
            rest = text[end : file.next_line(end)] + self._left_behind(node, emptied, 0, len(emptied))
            rest += text[emptied[-1].stop : lines.stop]
        return written + rest

    def _with_value(self, head: str, node: Node, indent: int, inner: int, comment: str = "") -> str:
        """Write a new value after its key or dash, without the end of its last line."""
        end = self.file.line_end
        spaced = head if head.endswith((" ", "\t")) else f"{head} "
        if _is_block(node):
            if not (node.key or comment.strip() or spaced.strip("- ")):
                return spaced + self._new_entries(node, indent + len(spaced)).lstrip().removesuffix(end)
            inner = indent + (self.pieces.step(node.kind) if node.key else 2)
            return head.rstrip() + comment + end + self._new_entries(node, inner).removesuffix(end)
        if node.kind != "text":
            return spaced + self.flow.value(node, " " * indent) + comment
        spelt = self.speller.in_block(node, inner, indent + len(spaced), comment)
        if spelt.startswith(("|", ">")):
            return spaced + spelt.replace("\n", comment + "\n", 1).replace("\n", end)
        return (spaced if spelt else head.rstrip()) + spelt.replace("\n", end) + comment

    def _new_entries(self, node: Node, indent: int) -> str:
        return "".join(self._new_entry(child, indent) for child in node.children)

    def _new_entry(self, node: Node, indent: int, dash: str = "- ") -> str:
        head = f"{self.flow.key(node.key, False)}:" if node.key else dash
        inner = indent + (self.pieces.step("map") if node.key else len(dash))
        return " " * indent + self._with_value(head, node, indent, inner) + self.file.line_end


def _is_block(node: Node) -> bool:
    return node.style == "block" and bool(node.children)
