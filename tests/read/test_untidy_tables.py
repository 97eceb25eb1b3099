"""Rows and tables as designers keep them."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.reading import counted, names, places, read_deck, read_with_summary
from tests.support.workbooks import rewritten, xlsx


def test_unfinished_rows_get_one_warning_across_all_tabs(tmp_path):
    rows = [["name", "rarity", "text"], ["Jab", "common", "Deal 1."], [None, "rare"], [None, "rare"]]
    cards, problems = read_deck(tmp_path, "cards.xlsx", xlsx({"Monk": rows, "Thief": rows}))
    [found] = [one for one in problems if one.severity != "note"]
    assert (names(cards), found.severity) == (["Jab", "Jab"], "warning")
    assert "rows 3 and 4 of 'Monk'; rows 3 and 4 of 'Thief'" in found.message


def test_a_row_that_lacks_only_its_name_is_printed(tmp_path):
    cards, [found] = read_deck(tmp_path, "cards.csv", "name,cost,text\nJab,1,Deal 1.\n,2,Deal 3.\n")
    assert (names(cards), found.message) == (["Jab", ""], "Printed with no name: row 3.")


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("name,Card Quantity\nOak,4\nElm,3\n,7\n", [4]),
        ("Name;Anzahl;Kosten\nOak;4;1\nElm;3;2\nSumme;7;3\n", [4]),
        ("Nom,Points\nOak,4\nElm,3\n\nTotal :,7\n", [5]),
        ("name,qty\nOak,4\nSubtotal,4\nElm,3\nSubtotal,3\nGrand total,7\n", [3, 5, 6]),
        ("Nazwa,Ile\nOak,\nElm,3\nRazem,4\n", [4]),
    ],
)
def test_totals_are_not_cards(tmp_path, text, totals):
    cards, problems = read_deck(tmp_path, "cards.csv", text)
    assert names(cards) == ["Oak", "Elm"]
    assert [(found.severity, found.line) for found in problems] == [("note", line) for line in totals]


@pytest.mark.parametrize(
    "text", ["value\n1\n2\n3\n", "name,count,text\nA,1,Go.\nB,1,Go.\nSum,2,Add two dice.\n"]
)
def test_a_card_that_happens_to_be_a_sum_is_kept(tmp_path, text):
    assert len(read_deck(tmp_path, "cards.csv", text)[0]) == 3


@pytest.mark.parametrize(
    "headings",
    [",Gives,,Needs,\nName,Wood,Ore,Wood,Ore", "Name,Gives,,Needs,\n,Wood,Ore,Wood,Ore"],
)
def test_headings_in_two_rows(tmp_path, headings):
    [mill], problems = read_deck(tmp_path, "cards.csv", f"{headings}\nMill,2,0,0,1\n")
    assert ([mill[key] for key in ("gives_wood", "gives_ore", "needs_wood", "needs_ore")], problems) == (
        ["2", "0", "0", "1"],
        [],
    )


def test_merged_headings_end_where_the_merge_does(tmp_path):
    def merge(book):
        for cells in ("A1:A2", "B1:C1", "D1:E1"):
            book["Cards"].merge_cells(cells)

    rows = [
        ["Name", "Gives", None, "Needs"],
        [None, "Wood", "Ore", "Wood", "Ore", "Era"],
        ["Mill", 2, 0, 0, 1, 3],
    ]
    [mill], problems = read_deck(tmp_path, "cards.xlsx", xlsx({"Cards": rows}, merge))
    assert (mill["needs_ore"], mill["era"], problems) == ("1", "3", [])


def test_a_second_table_is_read_under_its_own_headings(tmp_path):
    text = "deck,name,rank\nHeroes,Scout,2\ndeck,Monster name,Danger\nMonsters,Ogre,high\n"
    [scout, ogre], problems = read_deck(tmp_path, "cards.csv", text)
    assert (scout["rank"], ogre["name"], ogre["danger"], "rank" in ogre) == ("2", "Ogre", "high", False)
    assert places(problems) == [("stray-row", 3)]


def test_titles_and_repeated_headings_between_tables_are_named(tmp_path):
    text = "Heroes\nname,rank\nScout,2\n\nMonsters\nname,rank\nOgre,5\n"
    cards, problems, summary = read_with_summary(tmp_path, "cards.csv", text)
    assert (names(cards), problems) == (["Scout", "Ogre"], [])
    assert "rows 1 and 5, above the headings; row 6, as repeated headings" in summary


def test_tables_side_by_side(tmp_path):
    text = "Name,Qty,,Name,Qty,,Kind,Total\nOak,2,,Fox,1,,Trees,5\nElm,3,,,,,,\n"
    cards, _, summary = read_with_summary(tmp_path, "cards.csv", text)
    assert [(card["name"], card["count"]) for card in cards] == [("Oak", 2), ("Elm", 3), ("Fox", 1)]
    assert "from the table at D1, count from 'Qty'. Left out: the table at G1" in summary


def test_a_tally_below_the_cards_is_named(tmp_path):
    text = "name,cost,power\nOak,1,2\nElm,2,3\n\nRarity,Early,Late\nrare,3,4\n"
    cards, _, summary = read_with_summary(tmp_path, "cards.csv", text)
    assert (names(cards), "the table at A5" in summary) == (["Oak", "Elm"], True)


def test_a_table_with_no_headings_loses_no_card(tmp_path):
    cards, problems = read_deck(tmp_path, "cards.csv", "4;Oak;It grows tall.\n2;Elm;It gives shade.\n")
    assert [(card["count"], card["name"], card["text"][:4]) for card in cards] == [
        (4, "Oak", "It g"),
        (2, "Elm", "It g"),
    ]
    assert {found.code for found in problems} == {"stray-row", "doubtful-count"}


WORDS = st.sampled_from(
    ["Oak", "Elm", "Iron Gate", "Action", "Effect", "Card Shark", "X", "Zoë", "Back Alley"]
)


@settings(max_examples=60)
@given(
    rows=st.lists(st.tuples(WORDS, st.integers(1, 9), WORDS), min_size=1, max_size=8),
    title=st.sampled_from(["", "My game\n", "My game,,v2\n\n"]),
    gap=st.sampled_from(["", "\n", ",,\n"]),
    headings=st.sampled_from(["Name,Qty,Type", "Nom,Quantité,Famille", "Название,Количество,Тип"]),
    has_total=st.booleans(),
)
def test_titles_gaps_and_totals_never_change_the_cards(
    tmp_path_factory, rows, title, gap, headings, has_total
):
    body = gap.join(f"{name},{count},{kind}\n" for name, count, kind in rows)
    total = f"Total,{sum(count for _, count, _ in rows)},\n" * has_total
    cards, _ = read_deck(tmp_path_factory.mktemp("untidy"), "cards.csv", f"{title}{headings}\n{body}{total}")
    assert [(card["name"], card["count"]) for card in cards] == [row[:2] for row in rows]


def test_a_prompt_that_is_missing_is_warned_of(tmp_path):
    _, problems = read_deck(tmp_path, "cards.csv", "text,points\n,(pts)\nHum a tune.,2\nClap twice.,1\n")
    assert places(problems) == [("stray-row", 2)]


def test_a_short_first_line_of_a_list_is_a_card(tmp_path):
    assert len(read_deck(tmp_path, "cards.txt", "Stand up\nHum a tune,\xa0softly.\nClap twice.\n")[0]) == 3


@pytest.mark.parametrize(
    ("rows", "total"),
    [
        (
            "Word,No 1,No 2,No 3 / Dog,Bark,Pet,Cat / Book,Title,Text,Read / Visa,Name,Photo,Trip / A,B,C,D",
            4,
        ),
        ("English,Spanish / dog,perro / cat,gato / name,nombre / house,casa", 4),
        ("Apple / Bank / Card / Kite", 4),
        ("Comment / Apple / Bank", 3),
        ("Name,Type,Text / Wolf,Beast,Howl. / Title,Ability,Gain a rank / Rat,Beast,Bite.", 3),
        ("Name,Cost,Power / Scout,1,1 / Knight,2,3 / Average,3,2 / Giant,5,6", 4),
        ("Name,Qty / Plus,2 / Minus,2 / Sum,4 / Product,2", 10),
        ("Value,Bulls / 1,1 / 2,1 / 3, / 4,2", 4),
        ("Name,Qty,,Title,Flavor / Aria,2,,The Wise,She knows. / Bron,1,,The Bold,He dares.", 3),
    ],
)
def test_a_card_is_not_taken_for_headings_or_a_total(tmp_path, rows, total):
    assert counted(tmp_path, rows)[0] == total


@pytest.mark.parametrize(
    "rows",
    [
        "Name,Qty,Text / Wolf,2,Howl. / Bat,3,Fly. / Total,5,cards",
        "Name,Qty,Text / Total,5, / Wolf,2,Howl. / Bat,3,Fly.",
        "Name,Qty,Text / Wolf,2,Howl. / Bat,3,Fly. / ,5,cards in all",
        "Name,Qty / Wolf,2 / Beast Total,2 / Axe,3 / Item Total,3 / Grand Total,5",
        "Name,Type,Qty,,Type,Count / Rat,Beast,1,,Beast,1 / Axe,Item,2,,Item,4 / Bow,Item,2,,,",
        "Name,Type,Qty / Rat,Beast,1 / Axe,Item,4 / ,, / Type,Count / Beast,1 / Item,4",
        "Name,Type,Text / A,Beast,Go. / B,Item,Go. / ,, / Event,Copies,Effect / C,2,Lose one. / D,1,Go.",
        "Hero,Class,HP / Ari,Mage,3 / Bo,Monk,5 / Cy,Bard,1 / ,, / Foe,Lair,Bite / Rat,Den,1 / Bat,Cave,2",
    ],
)
def test_what_is_no_card_adds_none(tmp_path, rows):
    assert counted(tmp_path, rows)[0] == 5


def test_choosing_a_second_tables_names_keeps_the_first(tmp_path):
    rows = "Resource,Quantity / Wood,10 / Ore,8 / ,, / Event,Effect / Storm,Lose a wood. / Fair,Gain an ore."
    assert counted(tmp_path, rows, column=["name=Event", "name=Resource"])[0] == 20


def test_a_name_merged_over_two_rows_is_warned_of(tmp_path):
    book = xlsx(
        {"Cards": [["Name", "Text"], ["Wolf", "Howl."], [None, "Bite."]]},
        lambda b: b.active.merge_cells("A2:A3"),
    )
    assert places(read_deck(tmp_path, "cards.xlsx", book)[1]) == [("stray-row", 3)]


@pytest.mark.parametrize(
    "rows",
    [
        "name,text,Anzahl / Beasts,, / Wolf,Howl.,2 / Items,, / Axe,Chop.,3",
        "a,b,text / #Easy / " + " / ".join(["1,2,Hum a tune."] * 5),
        "Name,Qty,Text / A,1,Go. / B,2,Go. / C,1,Go. / ,, / Name,Qty,Type,Cost,Text / D,1,Item,2,Go.",
    ],
)
def test_titles_of_sections_are_left_out_with_a_warning(tmp_path, rows):
    assert counted(tmp_path, rows) == (5, "warning")


def test_columns_with_no_heading_get_one_warning(tmp_path):
    _, [found] = read_deck(tmp_path, "cards.csv", "name,text,,,\nLark,Sail.,a,b,c\n")
    assert found.message == "Column C has no heading, so 'a' is not printed. Nor is what stands in D and E."


CREW = "Cook,Hand,Stir. / Mate,Hand,Steer. / {} / Axe,Tool,Chop. / Saw,Tool,Cut. / Awl,Tool,Bore."


@pytest.mark.parametrize(
    "rows",
    [
        "name,type,text / " + CREW.format("== Gear =="),
        "name,type,text / " + CREW.format("Gear:"),
        "name,type,text / " + CREW.format("EQUIPMENT"),
        "name,type,text / " + CREW.format("Tools"),
        "name,type,text / People / " + CREW.format(" / Gear"),
        "Nom,Type,Effet / " + CREW.format(" / Gear"),
        "Nom,Type,Effet / " + CREW.format("") + " /  / Revoir les prix",
    ],
)
def test_a_lone_cell_that_is_written_or_placed_as_a_title_is_left_out(tmp_path, rows):
    assert counted(tmp_path, rows) == (5, "warning")


@pytest.mark.parametrize("row", ["Calm", "TNT", " / Calm"])
def test_any_other_lone_name_is_a_card(tmp_path, row):
    assert counted(tmp_path, "name,type,text / " + CREW.format(row)) == (6, "warning")


def test_a_thin_row_among_prompts_is_unfinished(tmp_path):
    rows = "type,level,points,text / " + "Dare,1,2,Hum a tune. / " * 3 + "Dare,2,, / Dare,1,3,"
    assert counted(tmp_path, rows) == (4, "warning")


def test_a_count_that_adds_up_others_is_a_total_under_any_label(tmp_path):
    rows = [
        ["Name", "Qty"],
        *([name, 2] for name in ("Oak", "Elm", "Ash")),
        ["Trees", "=SUM(B2:B4)"],
        ["Ox", 1],
    ]
    book = rewritten(
        xlsx({"Cards": rows}),
        "xl/worksheets/sheet1.xml",
        lambda xml: re.sub(b"<v ?/>|<v></v>", b"<v>6</v>", xml),
    )
    assert names(read_deck(tmp_path, "cards.xlsx", book)[0]) == ["Oak", "Elm", "Ash", "Ox"]
    book = rewritten(book, "xl/worksheets/sheet1.xml", lambda xml: xml.replace(b"<v>6</v>", b"<v>20</v>"))
    assert "Trees" in names(read_deck(tmp_path, "cards.xlsx", book)[0])


def test_numbered_cells_side_by_side_are_headings(tmp_path):
    assert counted(tmp_path, "Grille,Rang1,Rang2 / A1,4 9,2 7 / A2,1 5,3 8")[0] == 2
    assert counted(tmp_path, "Duel,Seat 1,Seat 2 / Race,Seat 2,Seat 1")[0] == 2


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("First player,,1, / Deed,,4,", (9, "warning")),
        ("Deed,,0,", (4, "")),
        (",,3,", (4, "warning")),
        (" / Deed,,3, / Event,,2,", (4, "warning")),
        ("Deed,,4, / Event,Fair,1,Trade.", (5, "note")),
    ],
)
def test_a_nameless_row_with_a_count_is_a_card_unless_it_is_a_tally(tmp_path, rows, expected):
    deeds = "type,name,count,text / Deed,Mill,2,Grind. / Deed,Inn,2,Rest. / "
    assert counted(tmp_path, deeds + rows) == expected


def test_a_thin_row_among_prompts_with_a_word_of_its_own_is_a_card(tmp_path):
    rows = "type,level,points,text / " + "Dare,1,2,Hum a tune. / " * 3 + "Joker,2,,"
    assert counted(tmp_path, rows) == (4, "warning")


def test_a_tally_below_nameless_cards_is_not_printed(tmp_path):
    rows = "Suit,Wood,Ore / " + "red,1,2 / " * 8 + " / Suit,Wood,Ore,Total / red,8,16,24"
    assert counted(tmp_path, rows)[0] == 8


def test_figures_below_the_total_of_nameless_cards_are_named(tmp_path):
    text = "Suit,Wood,Ore,Era\n" + "red,1,2,I\n" * 3 + "Total,3,6,\n\nred,3,,\n"
    cards, _, summary = read_with_summary(tmp_path, "cards.csv", text)
    assert (len(cards), "row 7, as figures below the total" in summary) == (3, True)


def test_rows_that_start_with_a_hash_are_comments_where_several_plainly_are(tmp_path):
    rows = "name,type,text / #First age / " + CREW.format("#Second age / #Saw,Tool,Cut. / #1 Fan,Hand,Cheer.")
    assert counted(tmp_path, rows) == (6, "warning")
    assert counted(tmp_path, "name,type,text / " + CREW.format("#Winning,Tag,Post.")) == (6, "")


def test_single_words_over_phrases_are_headings(tmp_path):
    assert (
        counted(tmp_path, "Links,Rechts / " + " / ".join(f"Zu kalt {n},Zu warm {n}" for n in range(10)))[0]
        == 10
    )


def test_scribbles_far_to_the_right_are_not_fields(tmp_path):
    gap = "," * 20
    [oak], _, summary = read_with_summary(tmp_path, "cards.csv", f"name,cost{gap}Fox,7\nOak,2{gap}Owl,5\n")
    assert (sorted(oak), "the table at V1" in summary) == (["cost", "count", "id", "name"], True)
