"""Turns a draft into bytes, and makes sure that the reader finds in them what was meant."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from generator import limits
from generator.diagnostics import Mistake, Report
from generator.diagnostics.decoding import decode
from generator.edit.change import Refusal
from generator.edit.trees.block_writing import BlockWriter
from generator.edit.trees.draft import Draft
from generator.edit.trees.file_text import LINE_END, FileText
from generator.edit.trees.flow_writing import FlowWriter
from generator.edit.trees.nodes import MERGE, Node
from generator.edit.trees.pieces import Pieces
from generator.edit.trees.scalars import Caution, Speller
from generator.model.card import Typed
from generator.read.text import text_of, unfenced
from generator.read.yaml.events import YamlSyntaxError, parse
from generator.read.yaml.json_file import parse_json
from generator.read.yaml.masks import mask_icons

# A list or mapping with more entries than this is read back only round the edits.
_READ_WHOLE = 40


class Finisher:
    def __init__(self, file: FileText, root: Node, is_json: bool, anchored: list[Node]) -> None:
        self.file, self.root, self.is_json, self.anchored = file, root, is_json, anchored
        self.pieces = Pieces(file, root)
        # The nodes that an excerpt needs for its aliases to make sense.
        self.needed: set[Node] = set()

    def bytes_of(self, draft: Draft) -> bytes:
        if self.anchored:
            self._check_aliases(draft.root)
        for root in self._spellings(draft.root):
            excerpt = self._excerpt(root)
            for caution in Caution:
                for ends_line in (False, True) if self.file.is_unended else (True,):
                    text = self._text(root, caution, ends_line)
                    short = text if excerpt is root else self._text(excerpt, caution, ends_line)
                    if self._reads_as(short, draft.values.of(excerpt)) and (raw := self._encoded(text)):
                        return raw
        raise Refusal(
            "This cannot be written without changing something else in the file. Use a text editor."
        )

    def _spellings(self, root: Node) -> Iterator[Node]:
        yield root
        if self.file.is_unended and (respelt := _with_last_block_respelt(root, self.file)) is not root:
            yield respelt

    def _check_aliases(self, root: Node) -> None:
        """Refuse to leave an alias without its anchor, and drop an anchor that would be warned of."""
        seen: dict[Node, Node] = {}
        users: dict[Node, Node] = {}
        waiting = [(root, False)]
        while waiting:
            node, in_copy = waiting.pop()
            in_copy |= node.arrival == "copied"
            waiting += [(child, in_copy) for child in node.children[::-1]]
            for part in (node.key, node):
                if part and part.anchor and not in_copy:
                    seen[part.original] = part
                elif part and part.target:
                    now = seen.get(part.target)
                    if not now or (part.name == MERGE and now.kind != part.target.kind):
                        name, line = part.target.anchor, self.file.line_number(part.target.start)
                        raise Refusal(
                            f"Other entries take their values from &{name} on line {line}, "
                            "so it must stay, and stay above them. Change those first."
                        )
                    users.setdefault(part.target, part)
        used = {node.target for node in self.root.walk()}
        self.pieces.hidden = [
            node for node in self.anchored if not node.style and node in used and node not in users
        ]
        self.needed = {*self.anchored, *users.values()}

    def _excerpt(self, node: Node) -> Node:
        """Leave out the entries of long lists that are far from any edit."""
        if node.is_new or not node.was:
            return node
        children = [self._excerpt(child) if child.was else child for child in node.children]
        if len(children) > _READ_WHOLE:
            kept = {0, len(children) - 1}
            for at, child in enumerate(children):
                if child.was or child.is_new or child.index != children[at - 1].index + 1:
                    kept |= {at - 1, at, at + 1}
                elif self.needed and not self.needed.isdisjoint(child.walk()):
                    kept.add(at)
            children = [child for at, child in enumerate(children) if at in kept]
        return node if tuple(children) == node.children else node.with_children(children)

    def _text(self, root: Node, caution: Caution, ends_line: bool) -> str:
        flow = FlowWriter(self.pieces, Speller(self.file, self.is_json, caution), self.anchored)
        text = BlockWriter(flow).whole(root)
        return text if ends_line else text[:-3] + re.sub(rf"(?:{LINE_END.pattern})\Z", "", text[-3:])

    def _encoded(self, text: str) -> bytes | None:
        """Give the bytes, unless their encoding would now be taken for another."""
        raw = self.file.encoded(text)
        if len(raw) > limits.FILE_BYTES:
            raise Refusal(f"The file would be over the limit of {limits.FILE_BYTES // 1_000_000} MB.")
        if self.file.encoding == "utf-8":
            return raw
        return raw if decode(raw)[0] == decode(raw.decode(self.file.encoding).encode())[0] else None

    def _reads_as(self, text: str, meant: Typed) -> bool:
        read = self._read(text)
        return read is not None and read[0] == meant and (not read[1] or read[1] <= self._old_problems)

    @cached_property
    def _old_problems(self) -> set[str]:
        read = self._read(self.file.text)
        return read[1] if read else set()

    def _read(self, text: str) -> tuple[Typed, set[str]] | None:
        report = Report()
        try:
            text = text_of(self.file.encoded(text).decode(self.file.encoding).encode(), "", report)
            tree = parse_json(text, "") if self.is_json else parse(mask_icons(unfenced(text)).split("\n"), "")
        except (Mistake, UnicodeError):
            return None
        if isinstance(tree, YamlSyntaxError):
            return None
        return tree.root.value, {re.sub(r"line \d+", "", one.message) for one in (*report, *tree.report)}


def _with_last_block_respelt(node: Node, file: FileText) -> Node:
    """Spell again the `|` text that ended the file with no line end, since one would now be added to it."""
    last = len(file.text) - len(file.line_end)
    if node.original.end < last or node.is_new:
        return node
    if node.style in ("|", ">"):
        return replace(node, start=-1, was=node.original, like=node.original)
    children = [_with_last_block_respelt(child, file) for child in node.children]
    return node if tuple(children) == node.children else node.with_children(children)
