"""What `check` passes, `build` prints; and the faults of input that other card tools let through."""

import csv
import io
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import generator
from generator.diagnostics import ContentError, has_errors
from tests.support.games import write_game
from tests.support.pdf import build_pdf, page_texts

PIECES = ["Draw", "roll<score", "&", "*", "**", "_", "<i>", "`", "\\", "#1", ":cat:", ":catt:", "{{ score }}"]
PIECES += [
    "{{ nope }}",
    "{{",
    "{% x %}",
    "Žluťoučký",
    "Пушка",
    "海",
    "\n",
    "- ",
    '"',
    "W" * 40,
    "word " * 150,
]
cards = st.fixed_dictionaries(
    {
        "count": st.sampled_from(["", "1", "2", "3", "0", "2.0", "many"]),
        "score": st.sampled_from(["2", "+2", "007", "X", ""]),
        "icon": st.sampled_from(["", "cat", "anchor", "ancor"]),
        "text": st.lists(st.sampled_from(PIECES), max_size=3).map(" ".join),
    }
)


def lone(folder, content):
    return write_game(folder, {"deck.csv": content}) / "deck.csv"


def printed(path):
    return " ".join(page_texts(build_pdf(path, backs="none")))


@settings(max_examples=25)
@given(st.lists(cards, min_size=1, max_size=2))
def test_build_prints_every_copy_that_check_passes_and_nothing_otherwise(deck):
    table = io.StringIO()
    writer = csv.DictWriter(table, ["name", *deck[0]])
    writer.writeheader()
    writer.writerows({"name": f"Sailor{'AB'[index]}", **card} for index, card in enumerate(deck))
    with tempfile.TemporaryDirectory() as folder:
        path = lone(Path(folder), table.getvalue().encode())
        found = generator.check(path, backs="none")
        if has_errors(found):
            with pytest.raises(ContentError) as refused:
                printed(path)
            assert refused.value.diagnostics == found
            assert not (path.parent / "output").exists()
            return
        text = printed(path)
    for index, card in enumerate(deck):
        copies = int(float(card["count"] or 1))
        assert text.count(f"Sailor{'AB'[index]}") == copies
        for word in {"Draw", "roll<score", "#1", "Žluťoučký", "Пушка"} & set(card["text"].split()):
            assert text.count(word) >= copies


@pytest.mark.parametrize("heading", ["count", "Qty", "Copies", "@count"])
def test_a_blank_count_prints_one_copy_and_zero_none(tmp_path, heading):
    text = printed(lone(tmp_path, f"name,{heading}\nAlpha,\nBravo,0\nCharlie,3\n"))
    assert [text.count(name) for name in ("Alpha", "Bravo", "Charlie")] == [1, 0, 3]


def test_a_file_from_excel_prints_the_same_as_a_clean_one(tmp_path):
    clean = "name,score,text\nCafé,+2,Pay 3 €.\n"
    forms = [clean.encode(), clean.encode("utf-8-sig"), clean.replace(",", ";").encode("cp1252")]
    [text] = {printed(lone(tmp_path, form)) for form in forms}
    assert all(words in text for words in ("Café", "+2", "Pay 3 €."))


@pytest.mark.parametrize(
    "text",
    [
        "If roll<score discard",
        "Spell & Trap",
        "One *star",
        "An <i>open tag",
        "Żółć Ωμέγα Пушка",
        "(1) 007 1.10",
    ],
)
def test_text_is_printed_as_typed_and_other_cards_are_untouched(tmp_path, text):
    page = printed(lone(tmp_path, f"name,text\nA,{text}\nB,Plain words.\n"))
    assert text in page
    assert "Plain words." in page


@pytest.mark.parametrize(
    ("files", "code", "words"),
    [
        ({"cards.csv": "name,icon\nA,ancor\n"}, "unknown-icon", "'anchor'"),
        ({"cards.csv": "name,art\nA,art/shp.svg\n", "art/ship.svg": "<svg/>"}, "unknown-image", "ship.svg"),
        (
            {"cards.csv": "name,layout\nA,own\n", "layouts/own.yaml": "elements: [{text: A, font: Alegrya}]"},
            "unknown-font",
            "'Alegreya'",
        ),
        ({"cards.csv": "name\n海\n"}, "missing-glyph", "fonts/"),
        ({"cards.csv": f"name,text\nA,{'word ' * 900}\n"}, "text-overflow", "mm"),
        ({"cards.csv": f"name,text\n{'Long name ' * 400},Draw.\n"}, "text-overflow", "mm"),
        ({"cards.csv": "name,count\nA,0\n"}, "nothing-to-print", "nothing to print"),
        ({"cards.csv": "name,count\nA,174430\n"}, "limit-exceeded", "1,000 copies"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_stops_the_build_and_names_the_remedy(tmp_path, files, code, words):
    with pytest.raises(ContentError) as refused:
        printed(write_game(tmp_path, files))
    [found] = refused.value.diagnostics
    assert (found.code, words in f"{found.message} {found.hint}") == (code, True), found


@pytest.mark.parametrize(
    ("table", "code"),
    [
        ("name,quanity\nTroll,2\n", "misspelt-field"),
        ("name,HP,text\nTroll,8,HP 10\n", "text-contradicts-field"),
    ],
)
def test_a_doubt_is_one_warning_and_the_cards_still_print(tmp_path, table, code):
    path = lone(tmp_path, table)
    assert [(found.code, found.severity) for found in generator.check(path)] == [(code, "warning")]
    assert "Troll" in printed(path)


def test_a_look_up_into_a_broken_deck_stops_a_partial_build(tmp_path):
    files = {
        "cards.yaml": '- {name: A, text: "{{ tokens.gem.name }}"}\n',
        "tokens.yaml": "- {name: Opal}\n- {text: Gem}\n",
    }
    assert [found.code for found in generator.check(write_game(tmp_path, files))] == ["missing-key"]
    assert has_errors(generator.check(write_game(tmp_path, files), only=["cards"]))
