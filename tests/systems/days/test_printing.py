"""The printed things and the engine have one source."""

from dataclasses import replace

import pytest

import generator
from generator.layout.context import BuildContext
from generator.pipeline.options import options_for
from generator.pipeline.proof import proof
from generator.pipeline.reading import read_game
from generator.systems.days.engine.board import Board
from generator.systems.days.engine.day import EMPTY_DAY
from generator.systems.days.faces.tiles import week_tiles
from tests.support.days import (
    CAT_DAYS,
    PIRATE_DAYS,
    copy_game,
    days_of,
    edit,
    play,
    position,
    rules_of,
    totals,
)
from tests.support.pdf import build_pdf, page_texts


def said(component, back=False):
    return " ".join(" ".join((component.back if back else component.front).texts()).split())


@pytest.fixture(scope="module")
def solo_cards():
    made = proof(PIRATE_DAYS, with_books=False, only="scenarios")
    assert made.diagnostics == []
    return {component.item: component for component in made.components if component.kind.name == "scenarios"}


@pytest.mark.needs_pango
def test_one_edit_to_the_parrot_reaches_the_card_the_rules_card_the_booklet_and_the_engine(tmp_path):
    game = copy_game(tmp_path)
    edit(game / "cards.yaml", "score: +2\n  icon: parrot-head", "score: +5\n  icon: parrot-head")
    written = generator.build(game, tmp_path / "out", only="cards,rules")
    cards, booklet = (
        " ".join(page_texts(next(path for path in written if path.name == name).read_bytes()))
        for name in ("cards.pdf", "rules.pdf")
    )
    assert "It adds +5" in cards
    assert "Parrot +5, Pieces of Eight +2" in cards
    assert "the Parrot adds +5" in booklet
    assert "has the Parrot, and makes 9" in booklet
    assert "Pets First, for 31" in booklet
    table = position("parrot", {"monday": "navigator"}, folder=game)
    play(table, "parrot")
    assert totals(table) == [9, 0]


def test_every_challenge_and_rival_has_a_card(solo_cards):
    solo = days_of().solo
    assert list(solo_cards) == [entry.item for entry in (*solo.challenges, *solo.rivals)]


def test_a_challenge_card_pictures_the_position_and_its_goals(solo_cards):
    text = said(solo_cards["solo/broadside"])
    assert "4 Seasick Sailor + Pieces of Eight" in text
    assert "6 turns lead by 22 17 12" in text.lower()
    assert text.index("Parley") < text.index("2 Deckhand +2 Parrot")
    assert "Never roll" in said(solo_cards["solo/broadside"], back=True)


def test_a_rival_card_lists_the_priorities_that_the_engine_follows(solo_cards):
    text = said(solo_cards["solo/one_eyed_nell"])
    steps = [
        text.index(step) for step in ("1 Finish.", "2 Fill.", "3 Bonus.", "4 Attack.", "5 Nest.", "6 Draw")
    ]
    assert steps == sorted(steps)
    assert "dealt 5 cards difficulty choppy" in text.lower()
    assert "never plays" not in text
    assert "It rolls for X Marks the Spot even if its board is empty." in text
    assert "It never plays an action." in said(solo_cards["solo/soggy_pete"])


def test_a_tile_prints_a_true_minus():
    game, _ = read_game(CAT_DAYS)
    flea = replace(rules_of(CAT_DAYS).cards["flea"], stays_with_day=True)
    board = Board()
    board.put(0, EMPTY_DAY.with_bonus(flea))
    assert week_tiles(BuildContext(game, options_for(game, {})), board)[0]["score"] == "−2"


def test_another_days_game_prints_with_no_layouts_of_its_own(tmp_path):
    game = copy_game(tmp_path, CAT_DAYS)
    edit(
        game / "solo.yaml", "name: Nap Time", 'name: Nap <b> Time\n    text: "Worth {{ cards.tabby.score }}."'
    )
    edit(game / "solo.yaml", "turns: 3", "turns: 3\n    id: nap_time")
    assert generator.check(game) == []
    cards = " ".join(page_texts(build_pdf(game)))
    assert "next to a Kitten" in cards
    assert "Mercredi" in cards
    solo = " ".join(page_texts((tmp_path / "output" / "cat-days" / "scenario-cards.pdf").read_bytes()))
    assert all(words in solo for words in ("Nap <b> Time", "Worth 2.", "over Tabby", "highest cat"))
    assert "pirate" not in (cards + solo).lower()


def test_a_wrong_icon_is_reported_at_its_card_and_not_at_each_challenge(tmp_path):
    game = copy_game(tmp_path, CAT_DAYS)
    line = edit(game / "cards.csv", "paw-heart", "paw-hart")
    assert [(found.code, found.line) for found in generator.check(game)] == [("unknown-icon", line)]
