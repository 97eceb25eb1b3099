"""Edits to YAML and JSON: what is written, and what is left alone."""

import json
from random import Random

import pytest

from generator.edit.change import Refusal
from generator.edit.trees import document as document_module
from generator.edit.trees.document import Document, Origin
from tests.support.tree_edits import TEXTS, applied, check_edit, places, random_edit, random_file, read

SHARED = b"""\
- &base
  name: Pistol
  cost: &price 3
- <<: *base
  name: Musket
- name: Sword
  cost: *price
"""


def edited(text, method, *arguments, suffix=".yaml"):
    return getattr(Document(text.encode(), suffix), method)(*arguments).raw.decode()


@pytest.mark.parametrize("seed", range(4))
def test_a_random_edit_reads_back_and_moves_no_other_byte(seed, tmp_path):
    random = Random(seed)
    for _ in range(25):
        raw, suffix = random_file(random)
        for _ in range(4):
            raw = check_edit(raw, suffix, random_edit(random, read(raw, suffix, tmp_path)[0]), tmp_path)


def test_a_random_batch_does_what_its_edits_do_one_by_one(tmp_path):
    random = Random(1)
    for _ in range(100):
        raw, suffix = random_file(random)
        value, edits = read(raw, suffix, tmp_path)[0], []
        if b"&" in raw:
            continue
        for _ in range(6):
            if (after := applied(value, edit := random_edit(random, value))) is not None:
                value, edits = after, [*edits, edit]
        document = Document(raw, suffix)
        done = document.edited(lambda draft, edits=edits: [getattr(draft, one[0])(*one[1:]) for one in edits])
        assert read(done.raw, suffix, tmp_path)[0] == value


def test_each_span_of_the_reader_leads_to_its_value(tmp_path):
    random = Random(2)
    for _ in range(60):
        raw, suffix = random_file(random)
        (value, source, _), document = read(raw, suffix, tmp_path), Document(raw, suffix)
        for path, _ in places(value) if b"*" not in raw else ():
            assert document.path_at(source.at(*path)) == path


@pytest.mark.parametrize("before", ["a: x # note\n", "a: 'x'\n", "a: >\n  x\n", "a:\n", "{a: x}", '{"a": 1}'])
def test_any_text_reads_back_with_no_warning(before, tmp_path):
    suffix = ".json" if '"' in before else ".yaml"
    for text in TEXTS:
        raw = Document(before.encode(), suffix).set(("a",), text).raw
        assert read(raw, suffix, tmp_path)[::2] == ({"a": text}, set())


@pytest.mark.parametrize(
    ("before", "value", "after"),
    [
        ("a: x  # note\n", "Gain :gold: now", "a: Gain :gold: now  # note\n"),
        ("a: x\n", "+2", "a: +2\n"),
        ("a: x\n", "null", 'a: "null"\n'),
        ("a: x\n", "Take #1", 'a: "Take #1"\n'),
        ("a: x\n", "", "a:\n"),
        ("a: 'x'\n", "it's", "a: 'it''s'\n"),
        ("a: #ff0000\n", "#00ff00", 'a: "#00ff00"\n'),
        ("a: x  # note\r\n", "one\ntwo", "a: |-  # note\r\n  one\r\n  two\r\n"),
        ("a: |\n    x\n\nb: 1", "y\nz\n", "a: |\n    y\n    z\n\nb: 1"),
        ("a: >-\n  x\n", "y\nz", "a: >-\n  y\n\n  z\n"),
        ("a: x\n  y\n", "word " * 14 + "end", f"a: {'word ' * 10}word\n  word word word end\n"),
        ("a: [x,  'y']\n", ["x", "y", "z"], "a: [x,  'y', 'z']\n"),
        ("a:\n- x  # one\n- y\n", ["w", "x"], "a:\n- w\n- x  # one\n"),
        ("a:\n  # Keep me\n  - x\n", [], "a: []\n  # Keep me\n"),
        ("```yaml\na: x\n```", "y", "```yaml\na: y\n```"),
        ("", {"b": "c"}, "a:\n  b: c\n"),
        ("# Nothing yet", "b", "# Nothing yet\na: b"),
    ],
)
def test_a_value_keeps_its_style(before, value, after):
    assert edited(before, "set", ("a",), value) == after


@pytest.mark.parametrize(
    ("old", "value", "new"),
    [("3", "4.5", "4.5"), ("3", "+2", '"+2"'), ('"3"', "4", '"4"'), ("3", "", "null"), ("null", "4", "4")],
)
def test_a_json_number_stays_a_number(old, value, new):
    assert edited(f'{{"a":{old}}}', "set", ("a",), value, suffix=".json") == f'{{"a":{new}}}'


@pytest.mark.parametrize(
    ("before", "added"),
    [
        ("-   name: 'A'\n    cost: 1\n\n-   name: 'B'\n    cost: 2\n", "\n-   name: 'C'\n    cost: 3\n"),
        ("  - { name: A, cost: 1 }\n  - { name: B, cost: 2 }\n", "  - { name: C, cost: 3 }\n"),
        ("- name: A\n- name: B\n  # cost: 2\n", "- name: C\n  cost: 3\n"),
    ],
)
def test_a_new_item_looks_like_its_neighbours(before, added):
    assert edited(before, "insert", (), 2, {"name": "C", "cost": "3"}) == before + added


@pytest.mark.parametrize("style", [{"indent": 4}, {"indent": "\t"}, {"separators": (",", ":")}, {}])
def test_json_stays_as_its_program_would_write_it(style):
    cards = [{"name": "Café", "cost": 1, "tags": ["a"]}]
    document = Document(json.dumps(cards, **style).encode(), ".json").set((0, "text"), "é")
    document = document.insert((), 1, {"name": "7", "cost": "2", "tags": ["b", "c"]})
    meant = [{**cards[0], "text": "é"}, {"name": "7", "cost": 2, "tags": ["b", "c"]}]
    assert document.raw.decode() == json.dumps(meant, **style)


def test_a_comment_moves_with_its_item_and_outlives_it():
    text = "all:\n  # One\n  - a\n  # Two\n  - b  # own\n"
    assert edited(text, "move", ("all", 1), 0) == "all:\n  # Two\n  - b  # own\n  # One\n  - a\n"
    assert edited(text, "remove", ("all", 0)) == "all:\n  # One\n  # Two\n  - b  # own\n"


def test_a_character_that_the_encoding_lacks_is_escaped():
    raw = Document("a: café\nb: x\n".encode("cp1252"), ".yaml").set(("b",), "é→").raw
    assert raw == 'a: café\nb: "é\\u2192"\n'.encode("cp1252")


def test_shared_values_say_so_and_are_edited_as_they_say():
    document = Document(SHARED, ".yaml")
    assert document.origin((1, "cost")) == Origin("merge", "base", 1)
    assert document.origin((2, "cost")) == Origin("alias", "price", 3)
    assert set(document.origin((0, "cost")).uses) == {(1, "cost"), (2, "cost")}
    assert document.origin((0, "name")) == Origin()
    for index, costs in enumerate(["999", "393", "339"]):
        assert [card["cost"] for card in document.set((index, "cost"), "9").value] == list(costs)


def test_an_anchor_that_would_be_warned_of_goes_with_its_last_alias():
    assert edited("a: &x 1\nb: *x\n", "set", ("b",), "2") == "a: 1\nb: 2\n"
    assert edited("a: &x '1'\nb: *x\n", "set", ("b",), "2") == "a: &x '1'\nb: '2'\n"


def test_a_copy_has_no_anchors_and_an_anchor_in_use_must_stay():
    document = Document(SHARED, ".yaml")
    assert document.copy((0,)).raw == SHARED.replace(b"- <<", b"- name: Pistol\n  cost: 3\n- <<")
    for edit in (lambda: document.remove((0,)), lambda: document.move((0,), 2)):
        with pytest.raises(Refusal, match="&base on line 1"):
            edit()


@pytest.mark.parametrize(
    ("raw", "suffix"),
    [
        (b"a: 1\nb: c: d\n", ".yaml"),
        (b"a: 1\nb: *gone\n", ".yaml"),
        (b"a: 1\nb: {text: Draw, then play}\n", ".yaml"),
        (b"--- 1\n--- 2\n", ".yaml"),
        (b'{"a": 1,\n}', ".json"),
    ],
)
def test_a_file_with_a_syntax_error_is_refused(raw, suffix):
    with pytest.raises(Refusal, match="mistake near line 2"):
        Document(raw, suffix).set(("a",), "2")


def test_a_paste_into_a_large_file_parses_it_once(monkeypatch, tmp_path):
    parses, parse = [], document_module.yaml_nodes
    monkeypatch.setattr(document_module, "yaml_nodes", lambda file: parses.append(1) or parse(file))
    lines = [f"- name: Card {number}\n  cost: 1\n" for number in range(600)]
    document = Document("".join(lines).encode(), ".yaml")
    done = document.edited(lambda draft: [draft.set((index, "cost"), "2") for index in range(50, 550)])
    lines[50:550] = [line.replace("cost: 1", "cost: 2") for line in lines[50:550]]
    assert (done.raw.decode(), parses) == ("".join(lines), [1])
