"""Rules text that is spread over several columns: how it prints, and how the page chooses and edits it."""

import random

import pytest

import generator
from generator.edit.column_meanings import displaced_by, meanings
from generator.edit.settings import NOT_PRINTED, STAT, set_column
from generator.pipeline.reading import read_game
from generator.preview.drafts import with_typed
from tests.edit.test_columns_and_tabs import rename, written
from tests.support.games import write_game
from tests.support.pdf import fronts_pdf, page_texts
from tests.support.table_edits import set_field

CSV = "Name,Before,Effect,Power,After\nAxe,Grip it.,Chop the tree down.,7,Rest.\nBow,,,8,Aim and shoot.\n"
COLUMNS = "columns: {pg_more_text: [After, Before]}"


def game(tmp_path, deck=COLUMNS, cards=CSV, more="", **files):
    return write_game(
        tmp_path, {"game.yaml": f"{more}\ndecks:\n  cards: {{{deck}}}\n", "cards.csv": cards, **files}
    )


@pytest.mark.parametrize("layout", ["default", "own"])
def test_the_columns_print_in_the_files_order_without_their_headings(tmp_path, layout):
    own = "elements:\n- {text: '{{ card.name }} {{ card.power }} {{ card.text }}', margin: 5}\n"
    deck = f"layout: {layout}, columns: {{text: Effect, pg_more_text: [After, Before]}}"
    root = game(tmp_path, deck, **{"layouts/own.yaml": own} if layout == "own" else {})
    axe, bow = page_texts(fronts_pdf(root))
    assert "Grip it. Chop the tree down. Rest." in axe
    assert "Aim and shoot." in bow
    assert "After" not in axe + bow
    assert generator.check(root) == []


def test_of_values_within_values_the_text_prints_and_the_rest_is_named(tmp_path):
    cards = """\
- {name: Axe, uses: [{kind: cut, description: Chop it.}, {kind: toss, description: Throw it.}]}
- {name: Bow, uses: [{reach: 9}, Aim well.]}
"""
    root = write_game(tmp_path, {"cards.yaml": cards})
    for change in set_column(read_game(root)[0], "cards", "uses", "text"):
        change.path.write_bytes(change.after)
    axe, bow = page_texts(fronts_pdf(root))
    assert ("Axe Chop it. Throw it." in axe, "Bow reach: 9 Aim well." in bow) == (True, True)
    (note,) = generator.check(root)
    assert "Left out: 'kind' within the column 'uses'." in note.message


def test_a_list_of_headings_for_the_text_still_takes_the_first(tmp_path):
    assert "After Aim" in page_texts(fronts_pdf(game(tmp_path, "columns: {text: [Effect, After]}")))[1]


def test_a_lone_file_takes_them_as_options(tmp_path):
    (file := tmp_path / "cards.csv").write_text(CSV)
    pdf = fronts_pdf(file, column=["pg_more_text=Before", "pg_more_text=E"])
    assert "Grip it. Chop the tree down. Rest." in page_texts(pdf)[0]


def test_reminders_look_ups_and_translations_have_every_paragraph(tmp_path):
    cards = (
        "Name,Text,After,After DE\nAxe,Chop.,Raid.,Ruhe.\nBow,,Raid now.,Ziele.\nCup,{{ cards.axe.text }},,\n"
    )
    more = "languages: [de]\nkeywords: {Raid: {reminder: Take one.}}"
    root = game(tmp_path, "columns: {pg_more_text: After}", cards, more)
    axe, bow, cup = page_texts(fronts_pdf(root))
    assert axe == "Axe Chop. Raid. (Take one.)"
    assert bow == "Bow Raid now. (Take one.)"
    assert "Chop. Raid." in cup
    assert "Chop. Ruhe." in page_texts(fronts_pdf(root, lang="de"))[0]


def test_a_fault_is_placed_in_its_own_column(tmp_path):
    found = generator.check(game(tmp_path, cards=CSV.replace("Rest.", ":swrod:")))
    assert [one.span.cell for one in found if one.code == "unknown-icon"] == ["E2"]


@pytest.mark.parametrize("seed", range(3))
def test_any_number_of_columns_may_be_chosen_as_the_text(tmp_path, seed):
    root, chance = write_game(tmp_path, {"cards.csv": CSV}), random.Random(seed)
    now = read_game(root)[0]
    meant = {one.heading: one.meaning for one in meanings(now.decks[0])}
    for _ in range(12):
        heading = chance.choice(["Before", "Effect", "After"])
        wanted = chance.choice(["text", "text", "text", "flavor", STAT, NOT_PRINTED])
        displaced = displaced_by(now.decks[0], heading, wanted)
        assert wanted == "flavor" or not displaced
        meant |= dict.fromkeys(displaced, STAT) | {heading: wanted}
        now = written(root, set_column(now, "cards", heading, wanted))
        assert {one.heading: one.meaning for one in meanings(now.decks[0])} == meant


def test_a_renamed_column_stays_rules_text(tmp_path):
    root = game(tmp_path)
    assert rename(root, "Before", "First").columns == {"pg_more_text": ("First", "After")}


def test_a_paragraph_that_is_typed_in_takes_its_columns_place(tmp_path):
    cards = "- {name: Axe, one: A., two: B., three: C.}\n- name: Bow\n  one: D.\n  three: F.\n"
    settings = "decks:\n  cards: {columns: {text: one, pg_more_text: [two, three]}}\n"
    root = write_game(tmp_path, {"game.yaml": settings, "cards.yaml": cards})
    deck = read_game(root)[0].decks[0]
    assert deck.paragraphs(with_typed(deck, deck.cards[1], {"two": "E."})) == ["text", "two", "three"]
    set_field(root, "bow", "two", "E.")
    assert (root / "cards.yaml").read_text() == cards.replace("D.\n", "D.\n  two: E.\n")
