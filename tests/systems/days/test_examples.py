"""Worked examples in a booklet: what is drawn, and what is refused."""

import pytest

import generator
from generator.books.html.resources import BookResources
from generator.layout.context import BuildContext
from generator.pipeline.options import options_for
from generator.pipeline.reading import read_game
from generator.systems.days.examples.functions import example_functions
from tests.support.days import CAT_DAYS, PIRATE_DAYS, copy_game
from tests.support.pdf import page_texts


@pytest.fixture(scope="module")
def days():
    game, _ = read_game(PIRATE_DAYS)
    resources = BookResources(BuildContext(game, options_for(game, {})))
    cards = [resources.cards.component(deck, card, 1) for deck in game.decks for card in deck.cards]
    for card in cards:
        resources.component_pictures.card(card.deck, card.card)
    resources.component_pictures.fill(cards)
    return example_functions(game.days, resources)


def cards_drawn(face, names):
    """Each of these cards in the order in which it is laid, with how far down it lies."""
    copies = [mark for mark in face.walk() if getattr(mark, "is_copy", False)]
    return [(name, mark.frame.matrix.f) for mark in copies for name in names if name in mark.face.texts()]


def test_a_stack_is_offset_with_bonuses_tucked_and_the_nest_above_its_day(days):
    friday = ["quartermaster", "crows_nest", "deckhand", "mutineer", "parrot", "ships_cat"]
    example = days["board"](friday=friday, show="Friday")
    names = ["Crow’s Nest", "Quartermaster", "Friday", "Deckhand", "Ship’s Cat", "Parrot", "Mutineer"]
    drawn = cards_drawn(example["picture"], names)
    assert [name for name, _ in drawn] == names
    assert [y for _, y in drawn] == sorted({y for _, y in drawn})
    assert example["total"] == example["friday"] == 5 + 5 + 2 + 2


def test_a_turn_shows_the_day_before_the_card_and_the_day_after(days):
    turn = days["turn"]("cannon", "Mon", on="rival", rival={"monday": "Navigator"}, dice=4)
    drawn = cards_drawn(turn["picture"], ["Monday", "Navigator", "Cannon"])
    assert [name for name, _ in drawn] == ["Monday", "Navigator", "Cannon", "Monday"]
    assert (turn["before"]["rival"]["total"], turn["after"]["rival"]["monday"]) == (4, 0)


def test_a_rolled_bonus_goes_where_its_die_says(days):
    turn = days["turn"]("x_marks_the_spot", "tuesday", own={"tuesday": "bosun"}, dice=2)
    assert turn["after"]["own"]["total"] == 5
    with pytest.raises(Exception, match="cannot be played on your Monday"):
        days["turn"]("x_marks_the_spot", "monday", own={"tuesday": "bosun"}, dice=2)


def test_a_table_shows_both_boards_the_discards_and_the_hand(days):
    table = days["table"]({"monday": "navigator"}, {"sunday": "deckhand"}, ["bosun"], ["duel", "cannon"])
    drawn = cards_drawn(table["picture"], ["Navigator", "Deckhand", "Bosun", "Duel", "Cannon"])
    assert [name for name, _ in drawn] == ["Deckhand", "Navigator", "Cannon", "Bosun"]


@pytest.mark.needs_pango
@pytest.mark.parametrize("ink", ["full", "low"])
def test_a_game_with_no_layouts_gets_diagrams_of_its_own_cards(tmp_path, ink):
    game = copy_game(tmp_path, CAT_DAYS, ["sol*"])
    example = 'days.turn("flea", "monday", rival={"monday": "tabby"}).picture'
    (game / "rules.md").write_text(f"# Fleas\n\n{{{{ picture({example}) }}}}\n")
    written = generator.build(game, tmp_path / "out", only="rules", ink=ink)
    text = " ".join(page_texts(next(path for path in written if path.name == "rules.pdf").read_bytes()))
    assert all(words in text for words in ("Lundi", "Flea", "Rival, after"))


def test_an_impossible_example_is_reported_at_its_line(tmp_path):
    game = copy_game(tmp_path, CAT_DAYS, ["sol*"])
    for example, code in [
        ('example(funday="tabby")', "bad-value"),
        ('example(monday="taby")', "unknown-card"),
        ('board(monday="sunbather")', "bad-value"),
        ('board(monday="tabby", shift="monday")', "bad-value"),
        ('board(show="Funday")', "bad-value"),
        ('table(own="tabby")', "wrong-type"),
        ('turn("tabby", "monday", own={"monday": "tabby"})', "bad-value"),
        ('turn("tabby", "monday", on="theirs")', "bad-value"),
        ('turn("tabby", "monday", dice=3)', "bad-value"),
        ('turn("tabby")', "template-error"),
    ]:
        (game / "rules.md").write_text(f"# Scoring\n\n{{{{ picture(days.{example}.picture) }}}}\n")
        assert [(found.code, found.line) for found in generator.check(game, only="rules")] == [(code, 3)]
