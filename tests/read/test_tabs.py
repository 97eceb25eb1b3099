"""Which tabs of a workbook are cards."""

import pytest

from tests.support.games import write_game
from tests.support.reading import names, read, read_deck, read_with_summary
from tests.support.workbooks import ods, xlsx

both_formats = pytest.mark.parametrize(("name", "write"), [("cards.xlsx", xlsx), ("cards.ods", ods)])


TREES = [
    ["Name", "Type", "Text"],
    ["Oak", "wood", "It grows."],
    ["Elm", "ore", "It shades."],
    ["Ash", "wood", ""],
]


@both_formats
@pytest.mark.parametrize(
    ("tab", "rows"),
    [
        ("Tally", [[None, "Early", "Late"], ["Name", "Total", "Total"], ["wood", 3, 4]]),
        ("Sheet2", [["Name", "Total"], ["Oak", 3]]),
        ("Vorlage", [["Name", "Type", "Text"], ["New card", "wood", "Its rules go here."]]),
        ("Symbols", [["Name", "Shape"], ["wood", "log"], ["ore", "lump"]]),
        ("Spread", [["Type", "Count"], ["wood", 2], ["ore", 1]]),
        ("Read me", [["Ask before you edit"]]),
    ],
)
def test_a_tab_that_holds_no_cards_is_passed_over_and_named(tmp_path, name, write, tab, rows):
    cards, problems, summary = read_with_summary(tmp_path, name, write({tab: rows, "Cards": TREES}))
    assert (names(cards), problems) == (["Oak", "Elm", "Ash"], [])
    assert f"the sheet '{tab}'" in summary


def test_a_tab_that_may_be_a_legend_can_be_asked_for(tmp_path):
    book = xlsx({"Trees": TREES, "Perks": [["Perk", "Effect"], ["Swift", "Move twice."]]})
    cards, [found] = read_deck(tmp_path, "cards.xlsx", book)
    assert (len(cards), found.severity, found.sheet) == (3, "warning", "Perks")
    assert names(read_deck(tmp_path, "cards.xlsx", book, sheet=["perks"])[0]) == ["Swift"]
    for options in ({"sheet": ["Trees", "Perks"]}, {"column": ["name=Perk"]}):
        assert names(read_deck(tmp_path, "cards.xlsx", book, **options)[0]) == ["Oak", "Elm", "Ash", "Swift"]


def test_a_tab_with_counts_is_cards_whatever_heads_its_names(tmp_path):
    book = xlsx({"Trees": TREES, "Loot": [["Item", "Qty", "Worth"], ["Gem", 2, 5]]})
    assert names(read_deck(tmp_path, "cards.xlsx", book)[0])[-1] == "Gem"


@pytest.mark.parametrize(
    ("tabs", "printed"),
    [
        (("Cards v1.9", "Cards v1.10"), ["Cards v1.10"]),
        (("0.3 beta", "Version 0.2"), ["0.3 beta"]),
        (("Trees (2)", "Trees"), ["Trees"]),
        (("Trees", "Copy of Trees"), ["Trees"]),
        (("Player 1", "Player 2"), ["Player 1", "Player 2"]),
    ],
)
def test_an_earlier_version_or_a_copy_of_a_tab_is_passed_over_with_a_warning(tmp_path, tabs, printed):
    book = xlsx(dict.fromkeys(tabs, TREES))
    cards, problems = read_deck(tmp_path, "cards.xlsx", book)
    assert len(cards) == 3 * len(printed)
    assert {found.sheet for found in problems if found.severity == "warning"} == {*tabs} - {*printed}
    assert len(read_deck(tmp_path, "cards.xlsx", book, sheet=tabs)[0]) == 6


def test_numbered_tabs_with_cards_of_their_own_are_all_printed(tmp_path):
    book = xlsx({"Act 1.1": TREES, "Act 1.2": [TREES[0], ["Yew", "wood", "It waits."]]})
    assert len(read_deck(tmp_path, "cards.xlsx", book)[0]) == 4


@pytest.mark.parametrize(("tab", "total"), [("Basic cards", 6), ("Trees", 8)])
def test_a_tab_that_explains_a_column_of_the_cards_is_passed_over(tmp_path, tab, total):
    cards = [
        ["Name", "Set", "Cost", "Power"],
        *([f"Tree {n}", ("Bog", "Fen")[n % 2], 1, 2] for n in range(6)),
    ]
    sets = [["Name", "Description"], ["Bog", "For new players."], ["Fen", "Adds floods."]]
    cards, problems = read_deck(tmp_path, "cards.xlsx", xlsx({tab: cards, "Sets": sets}))
    assert (len(cards), problems[0].severity) == (total, "warning" if total == 6 else "note")


def test_a_list_of_other_names_is_not_cards(tmp_path):
    club = [["Player name", "Town", "Wins"], ["Ann", "Hull", 2], ["Bo", "Bath", 1]]
    book = xlsx({"Trees": [["Name", "Qty"], ["Oak", 2]], "Club": club})
    cards, [found] = read_deck(tmp_path, "cards.xlsx", book)
    assert (names(cards), found.severity, found.sheet) == (["Oak"], "warning", "Club")
    assert len(read_deck(tmp_path, "cards.xlsx", xlsx({"Trees": TREES, "Club": club}))[0]) == 5


UNITS = [
    ["ID", "Name", "Type", "Cost", "Act"],
    *([n, f"Unit {n}", "foot", 2, "Step ➜ or ★ ♥"] for n in (1, 2, 3)),
]


@pytest.mark.parametrize(
    "rows",
    [
        [["Card name", "Wins", "Losses"], ["Unit 1", 2, 1], ["Unit 2", 4, 0]],
        [["ID", "Gives", "Qty"], [1, "wood", 2], [1, "ore", 1], [3, "clay", 1]],
        [
            ["Sign", "Name", "Description"],
            ["➜", "Move", "Go on."],
            ["★", "Fame", "Score."],
            ["♥", "Heal", "Rest."],
        ],
    ],
)
def test_a_tab_that_refers_to_the_cards_is_passed_over_and_named(tmp_path, rows):
    cards, problems, summary = read_with_summary(tmp_path, "cards.xlsx", xlsx({"More": rows, "Cards": UNITS}))
    assert names(cards) == ["Unit 1", "Unit 2", "Unit 3"]
    assert "the sheet 'More', which" in summary + "".join(found.message for found in problems)


def test_a_game_prints_every_tab_with_names(tmp_path):
    game = write_game(tmp_path, {"game.yaml": "title: Woods", "cards.xlsx": xlsx({"v1": TREES, "v2": TREES})})
    assert len(read(game)[0]["decks"][0]["cards"]) == 6


def test_a_tab_of_ideas_is_passed_over_with_a_warning(tmp_path):
    cards, [found] = read_deck(tmp_path, "cards.xlsx", xlsx({"Trees": TREES, "Shrub ideas": TREES}))
    assert (len(cards), found.severity, found.sheet) == (3, "warning", "Shrub ideas")
