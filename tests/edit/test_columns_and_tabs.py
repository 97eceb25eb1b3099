"""Renaming columns, choosing a workbook's tabs, and what a new card starts with."""

import pytest

from generator.diagnostics import has_errors
from generator.edit.change import Refusal
from generator.edit.column_meanings import meanings
from generator.edit.renaming import rename_column
from generator.edit.settings import set_deck_keys
from generator.edit.tabs import set_tabs, split_tabs
from generator.pipeline.reading import read_game
from tests.support.games import write_game
from tests.support.table_edits import cells_by_openpyxl, edit, row_of
from tests.support.workbooks import xlsx

CSV = 'Name;"Power";Cost;Faction\r\nAxe;1;2;Red\r\nBow;3;4;Blue\r\n'
YAML = "- &axe {name: Axe, 'power': 1}  # power\n- <<: *axe\n  name: Bow\n- name: Cup\n  power:  2\n"
TABS = {
    "Tools": [["Name", "Words", "Power"], ["Axe", "Chop.", 1]],
    "Events": [["Name", "Power"], ["Rain", 2], ["Sun", 3]],
}
BOOK = {"game.yaml": "decks:\n  cards: {landscape: true, columns: {text: Words}}\n", "cards.xlsx": xlsx(TABS)}


def written(root, changes):
    for change in changes:
        change.path.write_bytes(change.after)
    game, problems = read_game(root)
    assert not has_errors(problems)
    return game


def rename(root, was, heading):
    game, _ = read_game(root)
    before = meanings(deck := game.decks[0])
    change, keys = rename_column(game, deck, [one.heading for one in before].index(was), was, heading)
    after = written(root, [change, *set_deck_keys(game, {deck.id: keys})]).decks[0]
    assert [one.meaning for one in meanings(after)] == [one.meaning for one in before]
    return after.settings


@pytest.mark.parametrize(
    ("name", "before", "was", "after"),
    [
        ("cards.csv", CSV, "Power", CSV.replace("Power", "Hit Points")),
        ("cards.yaml", YAML, "power", YAML.replace("'power", "'Hit Points").replace("power:", "Hit Points:")),
        ("cards.json", '[{"name":"Axe","hp":1}]', "hp", '[{"name":"Axe","Hit Points":1}]'),
    ],
)
def test_only_the_heading_changes(tmp_path, name, before, was, after):
    root = write_game(tmp_path, {name: before})
    assert rename(root, was, " Hit  Points").columns == {}
    assert (root / name).read_bytes().decode() == after


def test_a_renamed_column_keeps_its_meaning_and_its_colours(tmp_path):
    root = write_game(tmp_path, {"cards.csv": CSV})
    assert rename(root, "Cost", "Mana").columns == {"cost": "Mana"}
    assert rename(root, "Mana", "Gold").columns == {"cost": "Gold"}
    assert rename(root, "Power", "Score").columns == {"cost": "Gold", "score": ""}
    assert rename(root, "Faction", "Whose").color_by == "whose"
    assert rename(root, "Whose", "Of").color_by == "of"
    rename(root, "Name", "Tool")


@pytest.mark.parametrize(
    ("files", "why"),
    [
        ({"layouts/default.yaml": "elements: [{text: '{{ card.Power }}'}]"}, "the deck's layout"),
        ({"cards.csv": CSV.replace("Blue", "{{ card.power }}")}, "a look-up on 'Bow'"),
        ({"rules.md": "# Power\n\n{{ cards.axe.power }}\n"}, "line 3 of rules.md"),
        ({"game.yaml": "checks:\n- {each: cards, required: Power}\n"}, "check on line 2"),
        ({"cards.csv": CSV.replace("Faction", "might")}, "Another column"),
    ],
)
def test_a_column_that_is_named_elsewhere_keeps_its_heading(tmp_path, files, why):
    root = write_game(tmp_path, {"cards.csv": CSV} | files)
    with pytest.raises(Refusal, match=why):
        rename(root, "Power", "Might")
    rename(root, "Power", "POWER")


def test_a_heading_changes_on_each_tab(tmp_path):
    rename(root := write_game(tmp_path, BOOK), "Power", "Might")
    old, new = map(cells_by_openpyxl, (BOOK["cards.xlsx"], (root / "cards.xlsx").read_bytes()))
    changed = {place: cell.value for place, cell in new.items() if cell.value != old[place].value}
    assert changed == {("Tools", "C1"): "Might", ("Events", "B1"): "Might"}


def test_tabs_are_chosen_or_made_into_decks(tmp_path):
    game, _ = read_game(root := write_game(tmp_path, BOOK))
    assert row_of(root, "sun")["tab"] == "Events"
    with pytest.raises(Refusal, match="at least one"):
        set_tabs(game, game.decks[0], [])
    chosen, split = set_tabs(game, game.decks[0], ["Events"]), split_tabs(game, game.decks[0])
    assert [card.name for card in written(root, chosen).decks[0].cards] == ["Rain", "Sun"]
    decks = written(root, split).decks
    assert [(one.id, one.total, one.settings.landscape) for one in decks] == [
        ("cards", 1, True),
        ("events", 2, True),
    ]
    assert decks[0].cards[0].fields["text"] == "Chop."


@pytest.mark.parametrize(
    ("name", "cards"),
    [
        ("cards.csv", "name,set,era,hp\n" + "".join(f"C{at},Basic,Old,{at}\n" for at in range(3))),
        ("cards.yaml", "".join(f"- {{name: C{at}, set: Basic, era: Old, hp: {at}}}\n" for at in range(3))),
    ],
)
def test_a_new_card_starts_with_what_all_the_others_share(tmp_path, name, cards):
    root = write_game(tmp_path, {name: cards})
    ids = edit(root, {"do": "add", "after": "c0"}, {"do": "add", "fields": {"era": ""}})
    values = [[row_of(root, one)["values"][field] for field in ("set", "era", "hp")] for one in ids]
    assert values == [["Basic", "Old", ""], ["Basic", "", ""]]
