"""Every bundled theme prints what the default prints, and dresses the whole game."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import generator
from generator.pipeline.proof import proof
from generator.read.bundled_layouts import bundled_themes
from tests.support.books import books_of
from tests.support.games import write_game
from tests.support.layouts import picture
from tests.support.pdf import fronts_pdf, page_texts, pages, pixels, words

THEMES = list(bundled_themes())
MANUAL = (Path(__file__).resolve().parents[2] / "docs" / "themes.md").read_text("utf-8")
SPARSE = re.search(r"(?s)```csv\n(.*?)```", MANUAL)[1]
VARIED = """
- {name: Fox, type: Beast, cost: 2, score: 1, attack: 3, icon: cat, text: Draw a card., flavor: Quick.}
- {name: Painted, type: Spell, cost: 1, art: a.png, text: Discard a card.}
- {name: Plain, type: Treasure, range: Touch, text: Gain two coins.}
- {name: Wall, type: Light, text: "%s"}
- {name: Bare}
""" % ("Many words are here. " * 22)
SETTINGS = "title: Deep Woods\nicon: oak\nbox: {text: A game.}\ndecks: {cards: {size: %s}}"


def serious(path, **options):
    return [found for found in generator.check(path, **options) if found.severity != "note"]


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(("size", "ink"), [("poker", "full"), ("mini", "low"), ("120 x 70 mm", "full")])
def test_a_theme_prints_a_whole_game_without_a_warning(tmp_path, theme, size, ink):
    files = {"cards.yaml": VARIED, "a.png": picture((1500, 1500), "red"), "game.yaml": SETTINGS % size}
    game = write_game(tmp_path, files | {"tokens.yaml": "- {name: Wound, icon: cat, score: 1}"})
    assert serious(game, theme=theme, ink=ink) == []


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("icons", ["auto", "none"])
def test_a_sparse_decks_rules_are_large(tmp_path, theme, icons):
    pdf = fronts_pdf(write_game(tmp_path, {"cards.csv": SPARSE}), theme=theme, icons=icons)
    assert min(words(pdf, page)[word]["size"] for page, word in enumerate(["deal", "return", "other"])) >= 11


def test_themes_differ_in_composition_and_type_on_both_sides(tmp_path):
    game, places, fonts, backs = write_game(tmp_path, {"cards.csv": SPARSE}), set(), set(), set()
    for theme in ("default", "fantasy", "scifi", "horror", "party", "kids", "modern"):
        pdf = fronts_pdf(game, theme=theme, icons="auto")
        found = {word.lower(): place for word, place in words(pdf).items()}
        places.add(
            tuple(
                round(found[word][side] / 8)
                for word in ("fox", "beast", "attacks,")
                for side in ("x0", "top")
            )
        )
        fonts.add(frozenset(letter["fontname"].partition("+")[2] for letter in pages(pdf)[0].chars))
        backs.add(pixels(fronts_pdf(game, back=True, theme=theme)).tobytes())
    assert len(places) == len(fonts) == len(backs) == 7


PHRASE = st.lists(
    st.sampled_from(["a", "12", "draw", "Instantaneous", "WWWWWW"]), min_size=1, max_size=3
).map(" ".join)


@settings(max_examples=40)
@given(
    theme=st.sampled_from(THEMES),
    fields=st.dictionaries(
        st.sampled_from(["name", "cost", "score", "type", "flavor", "hp", "range"]), PHRASE
    ),
    length=st.integers(0, 420),
    size=st.sampled_from(["poker", "mini", "88 x 63 mm"]),
    icon=st.sampled_from(["", "cat"]),
)
def test_a_theme_prints_every_word_of_any_card_that_the_default_prints(
    tmp_path_factory, theme, fields, length, size, icon
):
    fields = {"name": "N", **fields, "text": "word " * length + "end"}
    row = f"{','.join(fields)},icon\n{','.join(fields.values())},{icon}\n"
    file = write_game(tmp_path_factory.mktemp("theme"), {"cards.csv": row}) / "cards.csv"
    if serious(file, size=size):
        return
    made = proof(file, size=size, theme=theme)
    assert [found for found in made.diagnostics if found.severity != "note"] == []
    printed = "".join(made.components[0].front.texts()).replace(" ", "").lower()
    assert [value for value in fields.values() if value.replace(" ", "").lower() not in printed] == []


def test_the_manuals_settings_and_its_changed_theme_work(tmp_path):
    kinds, chosen, layout = re.findall(r"(?s)```yaml\n(.*?)```", MANUAL)
    game = write_game(tmp_path, {"cards.csv": SPARSE, "game.yaml": kinds})
    assert pixels(fronts_pdf(game)).getpixel((33, 500)) == (139, 69, 19)
    write_game(tmp_path, {"game.yaml": f"{chosen}title: Sea", "layouts/mine.yaml": layout})
    assert (serious(game), "EMBER FOX" in page_texts(fronts_pdf(game))[0]) == ([], True)
    assert "Russo" in pages(fronts_pdf(game, back=True))[0].chars[0]["fontname"]


def test_a_games_layout_that_shares_a_themes_name_gets_nothing_of_that_theme(tmp_path):
    def back(name):
        files = {"cards.yaml": "- {name: A}", "game.yaml": f"title: T\ntheme: {name}"}
        (tmp_path / name).mkdir()
        game = write_game(tmp_path / name, files | {f"layouts/{name}.yaml": "palette: {primary: teal}"})
        return pixels(fronts_pdf(game, back=True)).tobytes()

    assert back("horror") == back("mine")


def test_a_theme_does_not_build_on_the_games_own_default(tmp_path):
    own = 'elements: [{text: "{{ card.name }}", margin: 5}]'
    game = write_game(tmp_path, {"cards.yaml": "- {name: A, text: Go.}", "layouts/default.yaml": own})
    assert page_texts(fronts_pdf(game, theme="modern")) == ["A Go."]


def test_like_names_an_element_of_the_parent(tmp_path):
    layout = "extends: default\nelements: [{id: heading, column: [{like: haed}]}]"
    [found] = serious(write_game(tmp_path, {"cards.yaml": "- {name: A}", "layouts/default.yaml": layout}))
    assert (found.line, found.hint) == (2, "Did you mean 'head'?")


@pytest.mark.parametrize("layout", ["default", "plain", "pirate"])
def test_every_id_of_the_first_default_layout_can_still_be_changed(tmp_path, layout):
    ids = "frame panel head cost name score picture art icon badge type stats strip words wording text"
    ids += " long_stats flavor"
    changes = "".join(f"\n  - {{id: {name}, radius: 1}}" for name in ids.split())
    uses = """\n  - {x: 30, y: 30, width: 1, height: 1, fill: "{{ deep if bare else tone }}"}"""
    files = {"cards.csv": SPARSE, "layouts/mine.yaml": f"extends: {layout}\nelements:{changes}{uses}"}
    game = write_game(tmp_path, files | {"game.yaml": "decks: {cards: {layout: mine}}"})
    assert [found for found in serious(game) if found.severity == "error"] == []


def test_a_books_body_is_not_set_in_its_titles_black_weight(tmp_path):
    book = books_of(tmp_path, "# Title\n\nzzz", {"game.yaml": "title: T\ntheme: party"})["rules.pdf"]
    assert {it["fontname"].partition("+")[2] for it in pages(book)[1].chars if it["text"] == "z"} == {"Rubik"}


@pytest.mark.parametrize("theme", ["scifi", "party"])
def test_a_books_title_keeps_its_letter_case(tmp_path, theme):
    book = books_of(tmp_path, "# Setup\n\nGo.", {"game.yaml": f"title: Deep Woods\ntheme: {theme}"})
    assert "Deep Woods" in page_texts(book["rules.pdf"])[0]
