"""Tables, and rows that wrap."""

import random

import pytest

from generator.geometry import MM
from tests.support.layouts import drawn, faults, in_mm, layout_game
from tests.support.pdf import fronts_pdf, page_texts, pages, words


@pytest.mark.parametrize(
    ("keys", "card"),
    [
        ("table: [[Oar, '{{ 2 + 3 }}'], [Mast, 120]], heading: [Part, Price]", ""),
        ("table: [[Part, Price], [Oar, 5], [Mast, 120]], heading: true", ""),
        ("table: {Oar: '{{ 5 }}', Mast: 120}, heading: 'Part, Price'", ""),
        ("table: '{{ card.parts }}'", "parts: [{part: Oar, price: 5}, {part: Mast, price: 120}]"),
        ("table: '{{ card.parts }}', heading: true", r'parts: "|Part|Price|\n|--|--|\nOar | 5\nMast | 120"'),
    ],
)
def test_each_form_of_data_gives_aligned_columns(tmp_path, keys, card):
    found = words(drawn(tmp_path, f"elements: [{{margin: 5, {keys}}}]", f"- {{name: A, {card}}}"))
    assert list(found) == ["Part", "Price", "Oar", "5", "Mast", "120"]
    assert found["Oar"]["x0"] == found["Mast"]["x0"] == found["Part"]["x0"]
    assert found["5"]["x1"] == pytest.approx(found["120"]["x1"], abs=0.1)
    assert "Bold" in found["Part"]["fontname"] and "Bold" not in found["Oar"]["fontname"]


def test_a_deck_is_a_table_that_follows_its_cards(tmp_path):
    layout = "elements: [{margin: 5, table: '{{ cards }}', fields: [name, hp]}]"
    pdf = drawn(tmp_path, layout, "- {name: Rat, HP: 2}\n- {name: Ghost}")
    assert page_texts(pdf)[0] == "Name HP Rat 2 Ghost"


def test_stripes_and_rules_lie_between_the_rows(tmp_path):
    layout = "elements: [{margin: 5, table: [a, b, c, d], stripes: gold, rules: red}]"
    pdf = drawn(tmp_path, layout)
    page, found = pages(pdf)[0], words(pdf)
    stripes = page.rects + page.curves
    striped = [name for name, at in found.items() if any(s["top"] < at["top"] < s["bottom"] for s in stripes)]
    assert (striped, len(page.lines)) == (["b", "d"], 3)


@pytest.mark.parametrize("seed", range(25))
def test_a_table_keeps_to_its_box_at_one_size_or_reports_one_overflow(tmp_path, seed):
    chance = random.Random(seed)
    columns, width, height = chance.randint(1, 4), chance.randint(8, 54), chance.randint(4, 70)
    rows = [
        [" ".join(chance.choices(["ox", "sail", "anchors"], k=chance.randint(0, 4))) for _ in range(columns)]
        for _ in range(chance.randint(2, 7))
    ]
    layout = f"elements: [{{table: {rows}, x: 4, y: 4, width: {width}, height: {height}}}]"
    game = layout_game(tmp_path, layout)
    if found := faults(game):
        assert found == [("text-overflow", "own.yaml", 1)]
        return
    printed = pages(fronts_pdf(game))[0].extract_words(extra_attrs=["size"], x_tolerance=0.5)
    assert sorted(word["text"] for word in printed) == sorted(" ".join(map(" ".join, rows)).split())
    assert len({round(word["size"], 2) for word in printed}) == 1
    assert all(word["x1"] < (4 + width) * MM and word["bottom"] < (4.5 + height) * MM for word in printed)


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ("table: '{{ 3 }}'", "bad-value"),
        ("table: '{{ cards }}', fields: [nmae]", "unknown-lookup"),
        ("table: [[a]], fields: [a]", "bad-value"),
        ("table: [[a]], column_align: sideways", "bad-value"),
        ("table: [[':no-such-icon:']]", "unknown-icon"),
        ("table: '{{ range(6000) | list }}'", "limit-exceeded"),
    ],
)
def test_a_faulty_table_is_reported_at_its_line(tmp_path, keys, code):
    assert faults(layout_game(tmp_path, f"elements:\n- {{margin: 5, {keys}}}")) == [(code, "own.yaml", 2)]


def test_a_row_wraps_and_pushes_down_what_follows(tmp_path):
    layout = """
    elements:
      - margin: 5
        column:
          - {wrap: true, gap: 2, height: auto, row: [{for: n in range(5), width: 20, height: 6, fill: red}]}
          - {height: 3, fill: blue}
    """
    page = pages(drawn(tmp_path, layout))[0]
    corners = [in_mm(shape)[:2] for shape in page.rects + page.curves]
    assert corners == [(5, 5), (27, 5), (5, 13), (27, 13), (5, 21), (5, 27)]


def test_words_in_a_wrapping_row_take_their_own_width(tmp_path):
    row = "[{for: w in card.tags, text: '{{ w }}', size: 14}]"
    layout = f"elements: [{{margin: 5, wrap: true, gap: 2, row: {row}}}]"
    found = words(drawn(tmp_path, layout, "- {name: A, tags: 'Ox, Undeniably, Quartermastering'}"))
    assert found["Undeniably"]["x0"] - found["Ox"]["x1"] == pytest.approx(2 * MM, abs=0.3)
    assert found["Quartermastering"]["top"] > found["Ox"]["bottom"]
    assert {round(word["size"]) for word in found.values()} == {14}


def test_fields_may_be_headings_and_the_cards_numbers(tmp_path):
    layout = "elements: [{margin: 5, table: '{{ cards }}', fields: [pg_number, Name, Hit Points]}]"
    pdf = drawn(tmp_path, layout, "- {name: Rat, Hit Points: 7}\n- {name: Bat, Hit Points: 9}")
    assert page_texts(pdf)[0] == "No. Name Hit Points 1 Rat 7 2 Bat 9"


def test_a_table_of_the_game_shows_each_of_its_columns_once(tmp_path):
    settings = "decks: {cards: {layout: own}}\ntables: {loot: {}}"
    files = {"game_yaml": settings, "loot_csv": "Find,Count\nRum,3\nGold,8\n"}
    pdf = drawn(tmp_path, "elements: [{margin: 5, table: '{{ loot }}'}]", **files)
    assert list(words(pdf)) == ["Find", "Count", "Rum", "3", "Gold", "8"]


def test_a_deck_named_without_braces_is_no_table(tmp_path):
    assert faults(layout_game(tmp_path, "elements: [{table: cards}]")) == [("bad-value", "own.yaml", 1)]
