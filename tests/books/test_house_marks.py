import pypdfium2
import pytest

from generator.text import house, markup
from tests.support.books import books_of, findings, inside_text, page_texts


def squeezed(text):
    return "".join(text.split())


def printed(text):
    return ["".join(run.text for run in paragraph.runs) for paragraph in markup.parse(text)]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("A <house>**b** c</house> d", ["A ⸢b c⸥ d"]),
        ("<house>a <house>b</house> c</house> <house>d</house>", ["⸢a b c⸥ ⸢d⸥"]),
        ("a <house>b\nc</house>", ["a ⸢b", "c⸥"]),
        ("a <house>b", ["a <house>b"]),
        ("a</house> <house>b</house>", ["a</house> ⸢b⸥"]),
        (markup.escape("<house>a</house>"), ["<house>a</house>"]),
    ],
)
def test_a_pair_of_tags_prints_as_corners(typed, expected):
    assert printed(typed) == expected


def test_marking_a_whole_list_keeps_it_a_list():
    paragraphs = markup.parse(house.marked("- a\n- <house>b</house>\n"))
    assert [(each.marker, each.runs[0].text) for each in paragraphs] == [("•", "⸢a"), ("•", "b⸥")]


def test_a_booklet_marks_a_stretch_of_a_step_a_cell_and_a_cards_text(tmp_path):
    rules = """
    1. Deal. <house>Keep **one**.</house> Go.

    | A | B |
    |---|---|
    | 2 | <house>four</house> |

    {{ cards.cat.text }}
    """
    cards = {"cards.yaml": "- {name: Cat, text: Purr. <house>Nap.</house>}"}
    text = squeezed(inside_text(tmp_path, rules, cards))
    assert "Deal.⸢Keepone.⸥Go." in text and "2⸢four⸥" in text and "Purr.⸢Nap.⸥" in text


@pytest.mark.parametrize(
    ("rules", "page"), [("<house>Ours.</house>", -1), ("{{ house_key() }} <house>Ours.</house>", 1)]
)
def test_the_key_is_printed_once_in_the_credits_or_where_it_is_asked_for(tmp_path, rules, page):
    pages = page_texts(books_of(tmp_path, rules)["rules.pdf"])
    assert "are house rules" in pages[page] and " ".join(pages).count("are house rules") == 1


def test_a_game_that_asks_for_no_mark_has_neither_mark_nor_key(tmp_path):
    text = " ".join(page_texts(books_of(tmp_path, "Build a house.")["rules.pdf"]))
    assert "⸢" not in text and "House" not in text and "additions" not in text


def test_no_mark_is_alone_on_a_line(tmp_path):
    line = "An ox is on it. " * 4
    rules = "\n\n".join(
        f"{line}{'i' * length} {{{{ house() }}}}\n\n{line}{'i' * length} <house>so</house>"
        for length in range(1, 60)
    )
    pages = pypdfium2.PdfDocument(books_of(tmp_path, rules)["rules.pdf"])
    lines = [each.strip() for page in pages for each in page.get_textpage().get_text_range().splitlines()]
    assert sum(each.startswith("i") and each.endswith("House") for each in lines) > 1
    assert not [each for each in lines if each in ("House", "⸢", "⸥") or each.endswith("⸢")]


def test_a_mark_in_a_spreadsheet_is_not_taken_for_another_tools_markup(tmp_path):
    files = {"game.yaml": "title: T\ndecks: {more: {}}", "more.csv": "Name,Text\nCat,<house>Nap.</house>\n"}
    assert findings(tmp_path, None, files) == []
