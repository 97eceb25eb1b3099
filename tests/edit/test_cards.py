"""The page's edits to cards, in CSV."""

import json

import pytest

from generator.edit.cards import deck_table, edit_cards
from generator.edit.change import ChangedMeanwhile, Refusal
from generator.pipeline.reading import read_game
from tests.support.table_edits import delete, edit, row_of, set_field, table_of

CARDS = "Name,Qty,Text\nWolf,2,Bites.\nBear,,Sleeps.\n"


@pytest.fixture
def write(tmp_path):
    def written(content=CARDS, name="cards.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return written


def test_the_table_has_the_files_own_text_in_its_order(write):
    game, _ = read_game(write("Text,id,Name,Cost\n<b>Bites</b>,w1,Wolf,2.0\nSleeps.,b1,Bear,3.0\n"))
    table = json.loads(json.dumps(deck_table(game, game.decks[0], only="w1")))
    assert [column["field"] for column in table["columns"]] == ["text", "id", "name", "cost", "count"]
    values = {"text": "<b>Bites</b>", "id": "w1", "name": "Wolf", "cost": "2.0", "count": ""}
    assert table["rows"] == [{"card": "w1", "item": "cards/w1", "values": values, "notes": {}, "locked": []}]
    assert (table["file"], table["locked"]) == ("cards.csv", "")


@pytest.mark.parametrize(
    ("before", "field", "value", "after"),
    [
        ("name , text\nWolf , Bites. \n", "name", "Fox", "name , text\nFox , Bites. \n"),
        ('"name";"text"\r\n"Wolf";\r\n', "text", "Hi", '"name";"text"\r\n"Wolf";"Hi"\r\n'),
        ('name,text\r\nWolf,"a\nb"\r\n', "text", "c\r\nd", 'name,text\r\nWolf,"c\nd"\r\n'),
        ("name,cost,text\nWolf\nBear,1,Hi", "text", "a, b", 'name,cost,text\nWolf,,"a, b"\nBear,1,Hi'),
        ("name,text\nWolf,Hi\nBear,Ho\n\x1a", "art", "w.png", "name,text,art\nWolf,Hi,w.png\nBear,Ho,\n\x1a"),
        ("name,text,,\nWolf,Hi,,\n", "count", "2", "name,text,count,\nWolf,Hi,2,\n"),
        ("name\nWolf\nOwl, wise\n", "count", "2", 'name,count\nWolf,2\n"Owl, wise",\n'),
        ("name,text,cost\nWolf,Bite, then run,1\n", "cost", "2", "name,text,cost\nWolf,Bite, then run,2\n"),
        ("```csv\nname,text\nWolf,Cafe\u0301\n```", "name", "Fox", "```csv\nname,text\nFox,Cafe\u0301\n```"),
        ("2x Wolf\n1x Bear\n3x Owl\n", "count", "12", "12x Wolf\n1x Bear\n3x Owl\n"),
        ("Bear (x2)\nWolf\nOwl (x3)\n", "count", "4", "Bear (x2)\nWolf (x4)\nOwl (x3)\n"),
        ("Name,Effect\nWolf,Draw a card.\n", "text", "Run away.", "Name,Effect\nWolf,Run away.\n"),
    ],
)
def test_only_the_cell_is_typed_again(write, before, field, value, after):
    path = write(before)
    was = row_of(path, "wolf")["values"]
    was = was.get(field, was.get("effect", ""))
    edit(path, {"do": "set", "card": "wolf", "field": field, "was": was, "value": value})
    assert path.read_bytes().decode() == after


def test_several_edits_give_each_card_its_id(write):
    path = write()
    ids = edit(
        path,
        {"do": "copy", "card": "wolf"},
        {"do": "set", "card": "wolf", "field": "name", "was": "Wolf", "value": "Grey"},
        {"do": "set", "card": "wolf", "field": "name", "was": "Grey", "value": "Grey wolf "},
        {"do": "add", "after": None, "fields": {}},
        {"do": "add", "after": None, "fields": {"count": "3"}},
        {"do": "delete", "card": "bear", "was": {"name": "Bear", "text": "Sleeps."}},
    )
    assert ids == ["wolf_2", "grey_wolf", "grey_wolf", "new_card", "new_card_2", ""]
    assert (
        path.read_text() == "Name,Qty,Text\nGrey wolf,2,Bites.\nWolf 2,2,Bites.\nNew card,,\nNew card 2,3,\n"
    )


def test_a_new_card_goes_on_with_the_numbering_and_a_deck_may_be_empty(write):
    path = write("id,name,text\nC08,Wolf,Bites.\nC09,,\n")
    assert edit(path, {"do": "copy", "card": "C08"}) == ["C10"]
    with pytest.raises(Refusal, match="The card 'Wolf' has the id 'C08'"):
        set_field(path, "C10", "id", "C08")
    delete(write("name,text\nWolf,Bites."), "wolf")
    edit(path, {"do": "add", "after": None, "fields": {"name": "Owl"}})
    assert path.read_text() == "name,text\nOwl,"


def test_a_table_beside_a_card_is_left_alone(write):
    path = write("name,text,,name,text\nWolf,Bites.,,Owl,Hoots.\nBear,Sleeps.,,Elk,Runs.\n")
    delete(path, "wolf")
    assert path.read_text() == "name,text,,name,text\n,,,Owl,Hoots.\nBear,Sleeps.,,Elk,Runs.\n"
    with pytest.raises(Refusal, match="no room"):
        set_field(path, "bear", "art", "bear.png")


def test_a_combination_says_what_it_shares(write):
    path = write('name,text,pg_each\n{{suit}} ace,High.,"suit: Red, Blue"\n')
    row = row_of(path, "red_ace")
    assert (row["values"]["name"], row["locked"]) == ("{{suit}} ace", ["suit"])
    assert "all share" in row["notes"]["text"]
    set_field(path, "red_ace", "text", "Low.")
    assert row_of(path, "blue_ace")["values"]["text"] == "Low."
    assert edit(path, {"do": "add", "after": "red_ace", "fields": {}}) == ["new_card"]
    with pytest.raises(Refusal, match="pg_each"):
        delete(path, "red_ace")


def test_a_games_settings_and_translations_hold_when_it_is_read_back(write, tmp_path):
    write("title: T\nlanguages: [de]\ndecks:\n  foes: {source: all.csv, columns: {name: Who}}", "game.yaml")
    path = write("Ref,Who,Who DE\nx,Wolf,Wulf\ny,Bear,Baer\n", "all.csv")
    set_field(tmp_path, "bear", "pg_de:name", "Bär", deck="foes")
    assert set_field(tmp_path, "wolf", "name", "Fox", deck="foes") == "fox"
    assert path.read_text("utf-8") == "Ref,Who,Who DE\nx,Fox,Wulf\ny,Bear,Bär\n"


@pytest.mark.parametrize(
    ("content", "field", "value", "why"),
    [
        ("name,cost,hp\nWolf,1,2\nBear,2,3\n", "name", "", "lose 1 card.*no name"),
        ("name,text\nWolf,Café\n".encode("cp1252"), "text", "火", "Windows-1252, which has no '火'"),
        ("name,count,hp\nWolf,2,1\nOwl,3,1\nTotal,5,\n", "count", "4", "typed total in row 4"),
        (CARDS, "text", "a\0", r"U\+0000"),
        (CARDS, "text", "\ud800", r"U\+D800"),
        (CARDS, "text", "a" * 10_001, "over the limit"),
        ("name,portrait\nWolf,w.png\n", "art", "None yet", "'portrait' read as"),
    ],
)
def test_an_edit_that_would_do_more_or_less_is_refused(write, content, field, value, why):
    with pytest.raises(Refusal, match=why):
        set_field(write(content), "wolf", field, value)


def test_what_another_program_wrote_is_not_overwritten(write):
    game, _ = read_game(write())
    asked = {"do": "set", "card": "wolf", "field": "text", "was": "Bites.", "value": "Howls."}
    for stale in (asked | {"was": "Old."}, asked | {"card": "gone"}, asked | {"do": "delete", "was": {}}):
        with pytest.raises(ChangedMeanwhile):
            edit_cards(game, "cards", [stale])
    assert edit_cards(game, "cards", [asked | {"value": "Bites."}]) == ([], ["wolf"])
    write(CARDS.replace("Wolf", "Owl,1,Hoots.\nWolf"))
    with pytest.raises(ChangedMeanwhile):
        edit_cards(game, "cards", [asked])


def test_a_malformed_edit_is_refused(write):
    game, _ = read_game(write())
    good = [
        {"do": "set", "card": "wolf", "field": "text", "was": "Bites.", "value": "Howls."},
        {"do": "add", "after": "wolf", "fields": {"name": "Owl"}},
        {"do": "delete", "card": "wolf", "was": row_of(write(), "wolf")["values"]},
    ]
    wrong = [one | {key: value} for one in good for key in one for value in (5, [1], {"name": 1}, True)]
    for asked in (None, "set", {}, good[0] | {"field": " "}, *wrong):
        with pytest.raises(Refusal):
            edit_cards(game, "cards", [asked])


@pytest.mark.parametrize("content", ["", "name\n\0\0a\x01"])
def test_a_file_that_cannot_be_read_is_locked(write, content):
    assert table_of(write(content))["locked"]
