"""Commas that were typed in CSV without quotes."""

import pytest

from tests.support.reading import read_deck


def test_an_unquoted_comma_is_read_as_text_only_where_that_is_sure(tmp_path):
    [card], [found] = read_deck(tmp_path, "cards.csv", "name,text,count\nA,Aim, wait, then fire,2\n")
    assert (card["text"], card["count"], found.severity) == ("Aim, wait, then fire", 2, "warning")
    _, [found] = read_deck(tmp_path, "cards.csv", "name,text,count\nA,Aim,fire,2\n")
    assert (found.code, found.severity) == ("stray-cell", "error")


SHIPS = (
    "name,port,text,guns\nLark,Hull,Sail on.,2\nWren,Bath,Drop the anchor and wait.,4\nKite,Hull,Fire.,9\n"
)


@pytest.mark.parametrize(
    ("row", "name", "text"),
    [
        ("Ann, Queen of Hull,Hull,Sail.,3", "Ann, Queen of Hull", "Sail."),
        ("Gull,Bath,Aim,wait,then fire.,3", "Gull", "Aim, wait, then fire."),
        ("Gull,Bath,Aim, wait,then fire.,3", "Gull", "Aim, wait, then fire."),
    ],
)
def test_unquoted_commas_are_joined_where_the_row_then_fits_the_others(tmp_path, row, name, text):
    cards, [found] = read_deck(tmp_path, "cards.csv", SHIPS + row)
    assert [cards[-1][key] for key in ("name", "text", "guns")] == [name, text, "3"]
    assert (found.severity, found.line, ", " in found.message.partition("Read as one")[2]) == (
        "warning",
        5,
        True,
    )


@pytest.mark.parametrize("row", ["Gull,Bath,Aim.,3,4", "Gull,Bath,Aim.,3,old", "Gull,Bath,Aim.,1,000"])
def test_a_cell_too_many_that_is_no_run_on_is_an_error(tmp_path, row):
    assert [found.severity for found in read_deck(tmp_path, "cards.csv", SHIPS + row)[1]][-1] == "error"


def test_a_space_after_a_comma_is_not_doubted_where_other_commas_are_quoted(tmp_path):
    text = 'name,text,needs\nLark,"Aim, fire.",\nWren,Wait a turn, two guns\n'
    assert read_deck(tmp_path, "cards.csv", text)[1] == []
