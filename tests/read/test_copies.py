"""Numbers of copies that no known heading names."""

import pytest

from tests.support.reading import counted, names, read_deck, read_with_summary


@pytest.mark.parametrize(
    ("rows", "severity"),
    [
        ("Name,Amount / Wolf,1 / Bat,2 / Rat,3", "warning"),
        ("Name,In deck / Wolf,2 / Bat,3", "warning"),
        ("Name,Qty,Text / Wolf,2,Howl. / Bat,3,Fly. / Deck size,5,", "warning"),
        ("Nom,Quantité / Loup,2 / Ours,3 ex. / Rat,?", "error"),
        ("Nom,Quantité / Loup,2 / Ours,3 / Rat,TBD", "error"),
    ],
)
def test_a_count_in_doubt_is_never_silent(tmp_path, rows, severity):
    assert counted(tmp_path, rows)[1] == severity


def test_numbers_with_no_heading_before_the_names_may_be_copies(tmp_path):
    _, problems = read_deck(tmp_path, "cards.csv", ",name\n4,Oak\n2,Elm\n")
    assert "would make 6" in next(found.message for found in problems if found.code == "doubtful-count")
    assert counted(tmp_path, ",name / 4,Oak / 2,Elm", column=["count=A"]) == (6, "")


@pytest.mark.parametrize(
    ("lines", "counts"),
    [
        ("2x Grey Wolf / 3 x Bat / Old Rat", [2, 3, 1]),
        ("Grey Wolf x2 / Bat (x3) / Old Rat ×1", [2, 3, 1]),
        ("4 Grey Wolf / 2 Bat / 2 Old Rat", [4, 2, 2]),
        ("Grey Wolf,4 / Bat,2 / Old Rat,2", [4, 2, 2]),
        ("Grey Wolf,beast,4x / Bat,bird,2x / Old Rat,beast,2x", [4, 2, 2]),
    ],
)
def test_a_deck_list_gives_its_copies(tmp_path, lines, counts):
    cards, problems = read_deck(tmp_path, "deck.txt", lines.replace(" / ", "\n"))
    assert (names(cards), [card["count"] for card in cards]) == (["Grey Wolf", "Bat", "Old Rat"], counts)
    assert "doubtful-count" in {found.code for found in problems}


@pytest.mark.parametrize(
    "lines", ["3 Wishes / Lamp / 7 Seas", "1 Wolf / 2 Bat / 3 Rat", "name / 2x A / 2x B / 2x C"]
)
def test_a_number_that_is_part_of_a_line_stays_there(tmp_path, lines):
    assert counted(tmp_path, lines)[0] == 3


@pytest.mark.parametrize(
    "rows",
    ["Name,Zort,Power / Oak,2,1 / Elm,3,1 / Ash,2,4 / ,7,", "Name,12,Power / Oak,5,1 / Elm,5,1 / Ash,2,4"],
)
def test_a_column_whose_sum_is_kept_may_be_the_copies(tmp_path, rows):
    cards, problems = read_deck(tmp_path, "cards.csv", rows.replace(" / ", "\n"))
    assert (len(cards), [found.span.cell for found in problems if found.code == "doubtful-count"]) == (
        3,
        ["B1"],
    )


def test_figures_below_zero_are_no_copies(tmp_path):
    assert counted(tmp_path, "Nom,Nombre / Gain,3 / Perte,-2 / Ruine,-5")[0] == 3


@pytest.mark.parametrize(
    ("heading", "figures", "severity"),
    [("Zort", "251", "warning"), ("Zort", "112", ""), ("Level", "251", "")],
)
def test_small_figures_in_the_first_column_may_be_copies(tmp_path, heading, figures, severity):
    rows = [f"{figure},{name}" for figure, name in zip(figures, ("Oak", "Elm", "Ash"), strict=True)]
    assert counted(tmp_path, " / ".join([f"{heading},name", *rows])) == (3, severity)


def test_the_summary_says_when_no_figure_was_taken_for_copies(tmp_path):
    assert "2 cards, one of each:" in read_with_summary(tmp_path, "cards.csv", "Nom,Zort\nA b,4\nC d,2\n")[2]


@pytest.mark.parametrize("figures", [("3", "2", "1", "endlos"), ("3", "2", "alle", "keine")])
def test_a_guessed_count_that_gives_a_card_a_word_is_a_figure(tmp_path, figures):
    text = "Name,Anzahl\n" + "".join(f"Trupp {n},{figure}\n" for n, figure in enumerate(figures))
    cards, [found] = read_deck(tmp_path, "cards.csv", text)
    assert ([card["anzahl"] for card in cards], found.code) == (list(figures), "doubtful-count")
    assert read_deck(tmp_path, "cards.csv", text, column=["count=Anzahl"])[1][0].code == "wrong-type"


def test_a_remark_below_the_counts_leaves_them_counts(tmp_path):
    assert counted(tmp_path, "Name,Anzahl / Wolf,3 / Bär,2 / ,vorläufig") == (5, "warning")


def test_the_summary_names_the_rows_that_a_guessed_count_leaves_blank(tmp_path):
    summary = read_with_summary(tmp_path, "cards.csv", "Nom,Quantité\nLoup,3\nOurs,\nRat,2\n")[2]
    assert "count from 'Quantité', one copy from the blank count of row 3" in summary


def test_ids_in_any_order_are_no_copies(tmp_path):
    rows = [f"{n * 7 % 20 + 1},Tree {n}" for n in range(20)]
    assert counted(tmp_path, " / ".join(["Number,name", *rows])) == (20, "")
