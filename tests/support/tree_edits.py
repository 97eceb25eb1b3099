"""Random YAML and JSON files, random edits to them, and checks of each edit that use only the reader."""

import copy
import json
import re
from collections import Counter

from generator.diagnostics import Report
from generator.diagnostics.decoding import decode
from generator.edit.change import Refusal
from generator.edit.trees.document import Document
from generator.read.yaml.file import read_yaml
from generator.read.yaml.json_file import read_json

TEXTS = [
    *("Cannon", "3", "+2", "010", "1.10", "no", "true", "null", "~", "", " ", "-", "- a", "?", "---", "..."),
    *("Gain :gold: now", ":gold:", "a: b", "ends:", "#ff0000", "Take #1", "the", "a, b", "[x]", "{{ name }}"),
    *("*bold*", "&c", "!x", "| a", ">", "%", "@", "`", "it's", "'", '"', 'say "hi"', "a\\nb", "<<", "```"),
    *(
        "one\ntwo",
        "one\n\ntwo\n",
        "a\n\n\n",
        "\nlate",
        "  in\nout",
        "a\n  b",
        "a \nb",
        "# a\n- b",
        "tab\there",
    ),
    *("café", "Ærø", "日本語", "🎲", "שלום", "a\u2028b", "\x07", "a\xa0", "a\rb", "Ã©"),
    "A long sentence that goes on - and on, well past the width at which anyone would wrap it. " * 2 + "End.",
]
KEYS = ["extra", "Hit Points", "a: b", "3", "ü", "null", "#"]
_WORDS = ["draw", "two", "cards", "and", "gain", "one", "gold", "then", "discard", "the", "café", "ship"]
_ENCODINGS = ["utf-8", "utf-8", "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]


def read(raw, suffix, folder):
    """Give the reader's value, source and problems."""
    path, report = folder / f"file{suffix}", Report()
    path.write_bytes(raw)
    value, source = (read_json if suffix == ".json" else read_yaml)(path, report) or (None, None)
    return value, source, {(one.code, re.sub(r"line \d+", "", one.message)) for one in report}


def random_file(random):
    suffix = random.choice([".yaml", ".yaml", ".yaml", ".json"])
    text = _json(random) if suffix == ".json" else _Yaml(random).file()
    if random.random() < 0.1:
        text = f"```{suffix[1:]}\n{text}```\n"
    if random.random() < 0.1:
        text = text.replace("é", "e\u0301")
    if random.random() < 0.25:
        text = text[:-1]
    ends = random.choice([["\n"], ["\n"], ["\r\n"], ["\r"], ["\n", "\r\n"]])
    text = re.sub("\n", lambda _: random.choice(ends), text)
    return text.encode(random.choice(_ENCODINGS[: -1 if "\u0301" in text else None])), suffix


def _json(random):
    values = ["Ship", "café", 3, 1.5, True, None, "4", ["a", "b"], [], {"x": 1}, {}, "a\nb"]
    cards = [{key: random.choice(values) for key in "abc"[: random.randint(1, 3)]} for _ in range(3)]
    value = random.choice([cards, {"cards": cards}, cards[:1]])
    if value is cards and random.random() < 0.3:
        return "[\n" + ",\n".join(f"  {json.dumps(card)}" for card in cards) + "\n]\n"
    style = random.choice([{"indent": 2}, {"indent": 4}, {"indent": "\t"}, {}, {"separators": (",", ":")}])
    return json.dumps(value, ensure_ascii=random.random() < 0.5, **style) + "\n"


class _Yaml:
    def __init__(self, random):
        self.random, self.notes, self.anchors = random, 0, {}
        self.step, self.dash = random.choice([2, 2, 4]), random.choice(["- ", "- ", "-   "])
        self.list_step, self.gap = random.choice([0, self.step]), random.choice(["", "\n"])
        self.shares = random.random() < 0.3

    def file(self):
        head = self.random.choice(["", "", "# Cards\n", "---\n", "# Cards\n\n"])
        body = self.random.choice([self.items, self.members])(0, 2)
        return head + body + self.random.choice(["", "", "# The end\n", "\n", "...\n"])

    def note(self, before="  ", after=""):
        self.notes += 1
        return f"{before}# Note {self.notes}{after}" if self.random.random() < 0.15 else ""

    def words(self, most=3):
        return " ".join(self.random.choices(_WORDS, k=self.random.randint(1, most)))

    def inline(self, depth, pad):
        kind = self.random.randrange(9 if depth else 6)
        if kind < 6:
            words = self.words()
            return [words, words, f"'{words}'", f'"{words}"', "7", f"{words} :gold:"][kind]
        entries = [self.inline(depth - 1, pad) for _ in range(self.random.randint(0, 3))]
        brackets = self.random.choice(["[]", "{}"])
        if brackets == "{}":
            entries = [f"{key}: {entry}" for key, entry in zip("xyz", entries, strict=False)]
        if kind == 8 and entries:
            last = self.random.choice(["", ","])
            commas = [*"," * (len(entries) - 1), last]
            lines = (
                f"\n{pad}  {one}{comma}{self.note()}" for one, comma in zip(entries, commas, strict=True)
            )
            return ("".join(lines) + f"\n{pad} ").join(brackets)
        return self.random.choice(["{}", " {} "]).format(", ".join(entries)).join(brackets)

    def value(self, indent, depth, is_item):
        """Write all that follows a colon or dash."""
        random, pad = self.random, " " * (indent + self.step)
        if self.anchors and random.random() < 0.15:
            return f" *{random.choice(list(self.anchors))}{self.note()}\n"
        self.notes += 1
        name = f"a{self.notes}" if self.shares and random.random() < 0.2 else ""
        anchor, kind = f" &{name}" * bool(name), random.randrange(14 if depth else 8)
        if kind < 4:
            text = f"{anchor} {self.inline(depth, pad)}{self.note()}\n"
        elif kind == 4:
            text = anchor + random.choice(["", " ~", " null", ' ""', " !!str 5"]) + self.note() + "\n"
        elif kind < 7:
            header, blank = random.choice(["|", "|-", "|+", ">", ">-"]), random.choice(["", "\n"])
            text = f"{anchor} {header}{self.note()}\n{pad}{self.words()}\n{blank}{pad}{self.words()}\n"
        elif kind == 7:
            quote, start = random.choice(["", "'", '"']), random.choice([" ", f"\n{pad}"])
            text = f"{anchor}{start}{quote}{self.words()}\n{pad}{self.words()}{quote}{self.note()}\n"
        else:
            write = self.items if kind > 11 else self.members
            if is_item and not name:
                return self.dash[1:] + write(indent + len(self.dash), depth - 1, True).lstrip()
            step = self.list_step if kind > 11 and not is_item else self.step
            text = f"{anchor}{self.note()}\n{write(indent + step, depth - 1)}"
        if name:
            self.anchors[name] = 8 <= kind <= 11
        return text

    def items(self, indent, depth, is_compact=False):
        return self.entries(["-"] * self.random.randint(1, 4), indent, depth, is_compact)

    def members(self, indent, depth, is_compact=False):
        keys = self.random.sample(
            ["name:", "text:", "'cost':", "tags :", "Hit points:"], self.random.randint(1, 4)
        )
        bases = [name for name, is_map in self.anchors.items() if is_map]
        merge = (
            f"{' ' * indent}<<: *{self.random.choice(bases)}\n"
            if bases and self.random.random() < 0.5
            else ""
        )
        return merge + self.entries(keys, indent, depth, is_compact)

    def entries(self, leads, indent, depth, is_compact):
        pad, text = " " * indent, ""
        for lead in leads:
            text += (self.gap if text and depth == 2 else "") + (
                self.note(pad, "\n") if text or not is_compact else ""
            )
            text += pad + lead + self.value(indent, depth, lead == "-")
        return text


def places(value, path=()):
    yield path, value
    if not isinstance(value, str):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from places(inner, (*path, step))


def _random_value(random, depth=2):
    kind = random.randrange(8 if depth else 6)
    if kind < 6:
        return random.choice(TEXTS)
    values = [_random_value(random, depth - 1) for _ in range(random.randint(0, 3))]
    return values if kind == 6 else dict(zip(random.sample(KEYS, 3), values, strict=False))


def random_edit(random, value):
    """Give the name of a method of Document, and its arguments."""
    path, old = random.choice(list(places(value)))
    choices = [("set", path, _random_value(random))] if path else [("set", (), {"a": "b"})] * (old == "")
    if isinstance(old, str) and path:
        choices += [("set", path, random.choice(TEXTS))] * 3
    if isinstance(old, dict):
        choices += [("set", (*path, *random.sample(KEYS, random.randint(1, 2))), _random_value(random))] * 2
    if isinstance(old, list):
        item = random.choice([_random_value(random), *old[:1]])
        choices += [("insert", path, random.randint(0, len(old)), copy.deepcopy(item))] * 3
    if path:
        choices.append(("remove", path))
    if path and isinstance(path[-1], int):
        choices += [("copy", path), ("move", path, random.randrange(len(at(value, path[:-1]))))]
    return random.choice(choices or [("set", (), {"a": "b"})])


def at(value, path):
    for step in path:
        value = value[step]
    return value


def applied(value, edit):
    """Make an edit to a plain value. None if it cannot be made."""
    name, path, *more = edit
    top = [json.loads(json.dumps(value))]
    *above, last = (0, *path)
    parent = top
    for step in above:
        if isinstance(parent, dict) and not parent.get(step):
            parent[step] = {}
        parent = parent[step]
    if isinstance(parent, str) or isinstance(parent, list) != isinstance(last, int):
        return None
    if name == "set":
        parent[last] = more[0]
    elif name == "remove":
        del parent[last]
    elif name == "insert":
        parent[last].insert(*more)
    else:
        parent.insert(*((last + 1, parent[last]) if name == "copy" else (more[0], parent.pop(last))))
    return top[0]


def check_edit(raw, suffix, edit, folder):
    """Make an edit and check it. Give the new bytes, or the old ones if it is rightly refused."""
    value, source, problems = read(raw, suffix, folder)
    document, (name, path, *more) = Document(raw, suffix), edit
    assert document.value == value
    meant, text = applied(value, edit), _stored(raw)
    try:
        after = getattr(document, name)(path, *more).raw
    except Refusal as refusal:
        assert meant is None or re.search("take their values from|through `<<`", str(refusal)), refusal
        return raw
    assert after.startswith(raw[: 3 * raw.startswith(b"\xef\xbb\xbf") or 2 * raw.startswith(b"\xff\xfe")])
    new_value, _, new_problems = read(after, suffix, folder)
    assert {code for code, _ in new_problems - problems} <= {code for code, _ in problems} & {
        "doubtful-encoding"
    }
    is_shared = suffix != ".json" and re.search(r"(?m)(^|[:,\[-] *)\*\w+\s*($|[,}\]#])", decode(raw)[0])
    if not is_shared:
        assert new_value == meant
        _check_bytes(text, _stored(after, decode(raw)[1]), value, source, edit)
    elif name == "set":
        assert at(new_value, path) == more[0]
        if document.origin(path).kind != "anchor" and isinstance(document.get(path), str):
            assert new_value == meant
    return after


def _stored(raw, encoding=None):
    return raw.decode(encoding or decode(raw)[1]).removeprefix("\ufeff")


def _is_within(short, long):
    rest = iter(long)
    return all(sign in rest for sign in short)


def _check_bytes(before, after, value, source, edit):
    name, path, *more = edit
    if after == before:
        return
    old = dict(places(value)).get(path)
    notes_before, notes_after = (Counter(re.findall(r"# Note \d+", text)) for text in (before, after))
    # A block of text that ended the file gets a `-` once a line end follows it; a `|+` holds blank lines.
    if re.search(r"[|>]\+", before) or (before[-1:] not in "\r\n" and re.search(r"[|>]\s", before)):
        return
    if name == "set" and isinstance(old, str) and isinstance(more[0], str):
        span, lines = source.at(*path), [0, *(found.end() for found in re.finditer(r"\r*\n|\r|\Z", before))]
        first, last = lines[span.line - 1], lines[min(span.line + span.more_lines, len(lines) - 1)]
        if old and not span.more_lines and "\n" not in more[0] and "\u0301" not in before:
            first += span.column - 1
            last = first + span.length
        if more[0]:
            assert after.startswith(before[:first]) and after.endswith(before[last:])
        assert notes_before == notes_after
    elif name == "copy" or (name == "insert" and old) or (old is None and at_most(value, path)):
        assert _is_within(before, after)
    elif name == "remove" and len(at(value, path[:-1])) > 1:
        assert _is_within(re.sub(r"\s", "", after), before)
        parent = source.find(*path[:-1])
        later = [one.key.line for one in parent.children.values() if one.key > source.find(*path).key]
        lines = re.split(r"\r*\n|\r", before)
        assert after.startswith(before[: len("\n".join(lines[: max(0, parent.span.line - 2)]))])
        assert not later or re.sub(r"\s", "", after).endswith(re.sub(r"\s", "", "".join(lines[min(later) :])))
    elif name == "move":
        assert Counter(re.sub(r"\s", "", before)) == Counter(re.sub(r"\s", "", after))


def at_most(value, path):
    """Give the value at as much of a path as there is."""
    found = dict(places(value))
    return next(found[path[:length]] for length in range(len(path), -1, -1) if path[:length] in found)
