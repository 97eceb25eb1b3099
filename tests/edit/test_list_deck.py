"""Editing the cards of YAML and JSON decks, in each shape that is read."""

import json
from random import Random

import pytest

from generator.edit.cards import deck_table, edit_cards
from generator.edit.change import Refusal
from generator.pipeline.reading import read_game
from generator.preview.drafts import with_typed
from tests.support.games import write_game

SHARED = """\
- &gun
  name: Pistol
  cost: 3
- <<: *gun
  name: Musket
"""
EACH = """\
- name: "{{ rank }} of {{ suit }}"
  pg_each: {suit: [Cups], rank: 1..2}
- name: Joker
"""
SHAPES = {
    "list": "- name: Axe  # sharp\n  cost: 1\n\n- title: Bow\n  tags: [a, b]\n\n- name: Cap\n  Qty: 2\n",
    "wrapped": "format: 1\ncards:\n- {name: Axe, cost: 1}\n- {name: Bow, cost: 2}\n",
    "groups": "arms:\n  - name: Axe\n    cost: 1\n  - name: Bow\nhats:\n  - name: Cap\n",
    "by name": "Axe:\n  cost: 1\nBow:\n  cost: 2\n",
    "by id": "axe: {name: Axe, cost: 1}\nbow: {name: Bow, cost: 2}\n",
    "groups by name": "arms:\n  Axe: {cost: 1}\n  Bow: {cost: 1}\nhats:\n  Cap: {cost: 2}\n",
    "name and text": "Axe: Chop it.\nBow: Shoot it.\n",
    "lines": "- Axe\n- Bow\n",
    "ruby": "- :title: Axe\n  :cost: 1\n- :title: Bow\n  :cost: 2\n",
    "json": '{"cards": [\n  {"Title": "Axe", "Cost": 1},\n  {"Title": "Bow", "Cost": 2}\n]}',
}


class Editor:
    def __init__(self, folder, text, settings="title: Test\n"):
        name = "cards.json" if text.startswith('{"') else "cards.yaml"
        self.root = write_game(folder, {name: text.encode(), "game.yaml": settings})
        self.file = self.root / name

    @property
    def rows(self):
        game = read_game(self.root)[0]
        return {row["card"]: row for row in deck_table(game, game.decks[0])["rows"]}

    def do(self, *edits):
        for change in edit_cards(read_game(self.root)[0], "cards", list(edits)).changes:
            change.path.write_bytes(change.after)
        return self.file.read_text()

    def setting(self, card, field, value):
        was = self.rows[card]["values"].get(field, "")
        return {"do": "set", "card": card, "field": field, "was": was, "value": value}

    def deleting(self, card):
        return {"do": "delete", "card": card, "was": self.rows[card]["values"]}

    def set(self, card, field, value):
        return self.do(self.setting(card, field, value))


@pytest.mark.parametrize("shape", SHAPES)
def test_cards_are_renamed_copied_added_and_deleted_in_one_go(shape, tmp_path):
    editor = Editor(tmp_path, SHAPES[shape])
    others = [row["values"] for row in editor.rows.values()]
    editor.do(
        editor.setting("axe", "name", "Adze: old"),
        {"do": "copy", "card": "axe", "fields": {"name": "Hatchet"}},
        {"do": "add", "after": "bow", "fields": {"name": "Sling"}},
        editor.deleting("bow"),
    )
    rows = [row["values"] for row in editor.rows.values()]
    assert [row["name"] for row in rows[:3]] == ["Adze: old", "Hatchet", "Sling"]
    assert {**rows[1], "name": "Axe", "id": ""}.items() <= {**others[0], "id": ""}.items()
    assert len(rows) == len(others) + 1


@pytest.mark.parametrize("shape", SHAPES)
def test_a_random_cell_takes_its_value_and_the_rest_keep_theirs(shape, tmp_path):
    editor, random = Editor(tmp_path, SHAPES[shape]), Random(shape)
    for step in range(6):
        rows = list(editor.rows.values())
        row = random.choice(rows)
        field = random.choice([name for name in row["values"] if name not in row["locked"]])
        value = str(step + 2) if field in ("count", "qty") else random.choice(["A #", "b: ", "'"]) + str(step)
        editor.set(row["card"], field, value)
        row["values"][field] = value
        assert [one["values"] for one in editor.rows.values()] == [one["values"] for one in rows]


def test_a_new_key_is_spelt_as_on_the_other_cards(tmp_path):
    text = "- name: Axe\n  Description: |\n    Chop.\n  Name DE: Axt\n- name: Bow\n"
    editor = Editor(tmp_path, text, "languages: [de]\n")
    editor.set("axe", "text", "Hew.")
    editor.set("bow", "text", "Shoot.")
    added = "  Description: Shoot.\n  Name DE: Bogen\n"
    assert editor.set("bow", "pg_de:name", "Bogen") == text.replace("Chop", "Hew") + added


def test_a_list_is_typed_with_commas(tmp_path):
    editor = Editor(tmp_path, "- name: Axe\n  tags: [a, b]\n  stats: {hit: 1}\n- name: Bow\n")
    assert editor.rows["axe"]["values"]["tags"] == "a, b"
    editor.set("axe", "tags", "a,c, d,")
    assert editor.set("bow", "tags", "e").endswith("[a, c, d]\n  stats: {hit: 1}\n- name: Bow\n  tags: [e]\n")


def test_items_that_hold_commas_are_typed_one_to_a_line(tmp_path):
    editor = Editor(tmp_path, "- name: Axe\n  steps:\n    - Aim, then throw\n    - Fetch\n")
    assert editor.rows["axe"]["values"]["steps"] == "Aim, then throw\nFetch"
    assert editor.set("axe", "steps", "Aim, then hurl").endswith("steps:\n    - Aim, then hurl\n")


def test_values_within_values_are_typed_a_part_to_a_line(tmp_path):
    cards = "- name: Axe\n  use:\n    - {dice: 2, gap: , to: [foe]}  # Kept.\n"
    cards += "    - say: |\n        Chop.\n        Rest.\n"
    editor = Editor(tmp_path, cards)
    shown = editor.rows["axe"]["values"]["use"]
    assert shown == "1 dice: 2\n1 gap: \n1 to 1: foe\n2 say: Chop.\n  Rest."
    for wrong, advice in (("1 dice: 2", "add or remove a part"), (shown.replace("gap", "cap"), "'1 gap: '")):
        with pytest.raises(Refusal, match=advice):
            editor.set("axe", "use", wrong)
    typed = shown.replace("Rest", "Sit: rest").replace(": 2", ": 3")
    deck = read_game(editor.root)[0].decks[0]
    drafted = with_typed(deck, deck.cards[0], {"use": typed}).fields
    assert editor.set("axe", "use", typed) == cards.replace("Rest", "Sit: rest").replace(": 2", ": 3")
    assert drafted == read_game(editor.root)[0].decks[0].cards[0].fields


def test_any_part_of_a_nested_value_is_changed_alone(tmp_path):
    random, texts = Random(5), ["", "Cut.", "a: b", "One\n\n1 x: two", " in ", "End.\n"]

    def nested(depth):
        parts = [nested(depth - 1) if depth and random.random() < 0.5 else random.choice(texts) for _ in "ab"]
        return random.choice([parts, dict(zip(["x", "x y"], parts, strict=True))])

    for _ in range(40):
        value = {"first": random.choice(texts), "more": nested(2), "last": random.choice(texts)}
        editor = Editor(tmp_path, json.dumps({"cards": [{"name": "Axe", "use": value}]}))
        key = random.choice(["first", "last"])
        start, label, rest = editor.rows["axe"]["values"]["use"].partition(f"{key}:")
        saved = editor.set("axe", "use", f"{start}{label} New{rest[1:]}")
        was, now = value.pop(key), (after := json.loads(saved)["cards"][0]["use"]).pop(key)
        assert (now.strip(), after) == (f"New{was}".strip(), value)


def test_a_shared_value_says_which_cards_an_edit_changes(tmp_path):
    editor = Editor(tmp_path, SHARED)
    assert [row["notes"] for row in editor.rows.values()] == [
        {
            "cost": "This is shared as &gun. An edit also changes 'Musket'.",
            "count": "This is shared as &gun. An edit also changes 'Musket'.",
        },
        {"cost": "This comes from &gun on line 1. An edit changes only this card."},
    ]
    assert editor.set("pistol", "cost", "4") == (text := SHARED.replace("3", "4"))
    assert editor.set("musket", "cost", "") == text + "  cost:\n"


def test_combinations_are_edited_as_their_template(tmp_path):
    editor = Editor(tmp_path, EACH)
    row = editor.rows["1_of_cups"]
    assert (row["values"]["name"], row["locked"]) == ("{{ rank }} of {{ suit }}", ["suit", "rank"])
    assert "all 2 cards" in row["notes"]["name"]
    with pytest.raises(Refusal, match="one of 2 cards"):
        editor.do(editor.deleting("1_of_cups"))
    editor.set("2_of_cups", "name", "{{ suit }} {{ rank }}")
    editor.do({"do": "copy", "card": "cups_1", "fields": {"name": "Ace"}})
    assert list(editor.rows) == ["cups_1", "cups_2", "ace", "joker"]
    left = editor.do(editor.deleting("cups_1"), editor.deleting("cups_2"))
    assert left == "- name: Ace\n  suit: Cups\n  rank: 1\n- name: Joker\n"


def test_a_plain_line_has_no_room_for_another_field(tmp_path):
    with pytest.raises(Refusal, match="one line"):
        Editor(tmp_path, SHAPES["lines"]).set("axe", "count", "2")


@pytest.mark.parametrize("shape", SHAPES)
def test_a_deck_is_emptied_and_filled_again(shape, tmp_path):
    editor = Editor(tmp_path, SHAPES[shape])
    editor.do(*map(editor.deleting, editor.rows))
    assert not editor.rows
    editor.do({"do": "add", "fields": {"name": "One"}}, {"do": "add", "fields": {"name": "Two"}})
    assert list(editor.rows) == ["one", "two"]


def test_a_file_with_a_mistake_is_shown_and_locked(tmp_path):
    editor = Editor(tmp_path, "- name: Axe\n  text: Note: chop\n")
    assert editor.rows["axe"]["values"]["text"] == "Note: chop"
    with pytest.raises(Refusal, match="near line 2"):
        editor.set("axe", "name", "Adze")
