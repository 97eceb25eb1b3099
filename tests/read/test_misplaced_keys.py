"""A key of game.yaml that is indented too little or too far."""

import pytest

import generator
from tests.support.games import write_game


@pytest.mark.parametrize(
    ("settings", "place"),
    [("icons: auto", "in an entry of `decks`"), ("decks: {cards: {theme: scifi}}", "at the top of the file")],
)
def test_the_hint_says_where_it_belongs(tmp_path, settings, place):
    [found] = generator.check(write_game(tmp_path, {"game.yaml": settings, "cards.yaml": "- {name: Oar}"}))
    assert place in found.hint
