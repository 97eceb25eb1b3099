"""Quotation marks and Pressgang's own words, in the game's language."""

import pytest

from generator.pipeline.proof import proof
from tests.support.books import inside_text
from tests.support.games import write_game


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "“Ahoy ‘Jo’, it’s me”"),
        ("de", "„Ahoy ‚Jo‘, it’s me“"),
        ("de-CH", "«Ahoy ‹Jo›, it’s me»"),
        ("fr", "« Ahoy “Jo”, it’s me »"),
    ],
)
def test_quotation_marks_follow_the_language(tmp_path, language, expected):
    rules = "Say \"Ahoy 'Jo', it's me\" now."
    assert expected in inside_text(tmp_path, rules, {"game.yaml": f"language: {language}"})


@pytest.mark.parametrize(("count", "expected"), [(1, "1 KARTE"), (9, "9 KARTEN")])
def test_the_box_takes_the_game_s_words(tmp_path, count, expected):
    how_to = "Cut solid lines. Fold dashed ones. Glue here."
    words = f"{{players: Spieler, card: Karte, cards: Karten, {how_to}: Kleben}}"
    settings = f"players: {{min: 1, max: 1}}\nbox: {{}}\nbook: {{words: {words}}}"
    game = write_game(tmp_path, {"game.yaml": settings, "cards.yaml": f"- {{name: A, count: {count}}}"})
    said = " ".join(proof(game, only="box").components[0].front.texts()).upper()
    assert "1 SPIELER" in said and f"{expected} " in f"{said} " and "KLEBEN" in said
