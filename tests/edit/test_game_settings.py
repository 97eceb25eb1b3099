"""Changing game.yaml from the page."""

from itertools import product

import pytest

from generator.diagnostics import has_errors
from generator.edit import settings
from generator.edit.change import Change, Refusal
from generator.edit.settings import NOT_PRINTED, STAT
from generator.pipeline.reading import read_game
from tests.support.games import write_game

CARDS = {"cards.yaml": "- name: Axe\n  text: Chop.\n"}
TABLE = "Nom,Effet,Cost,HP,_old\nHache,Coupez un arbre en deux.,1,2,a\nArc,Tirez une flèche au loin.,2,3,b\n"


def do(root, function, *arguments):
    for change in function(read_game(root)[0], *arguments):
        change.path.write_bytes(change.after)
    game, problems = read_game(root)
    assert not has_errors(problems)
    return game


def test_game_yaml_is_made_if_absent_and_yml_is_honoured(tmp_path):
    root = write_game(tmp_path, CARDS)
    (root / "game.yaml").unlink()
    assert settings.set_title(read_game(root)[0], "A: B") == [
        Change(root / "game.yaml", None, b'title: "A: B"\n')
    ]
    (root / "game.yml").write_bytes(b"title: 'Old'  # mine\r\n")
    assert do(root, settings.set_title, "New").title == "New"
    assert (root / "game.yml").read_bytes() == b"title: 'New'  # mine\r\n"
    assert settings.set_title(read_game(root)[0], "New") == []


def test_a_lone_file_has_no_settings(tmp_path):
    with pytest.raises(Refusal, match="init"):
        settings.set_title(read_game(write_game(tmp_path, CARDS) / "cards.yaml")[0], "New")


def test_a_deck_key_comes_and_goes_and_the_decks_stay(tmp_path):
    files = {"game.yaml": "decks:\n  board: {kind: board}\n", "board.yaml": "- Map", "tokens.yaml": "- Coin"}
    root = write_game(tmp_path, CARDS | files)
    shapes = [(deck.id, deck.shape) for deck in read_game(root)[0].decks]
    for deck_id, key, value in [
        ("tokens", "size", "20mm"),
        ("cards", "landscape", True),
        ("cards", "size", "tarot"),
    ]:
        game = do(root, settings.set_deck_key, deck_id, key, value)
        assert getattr(game.deck(deck_id).settings, key) == value
        assert [(deck.id, deck.shape) for deck in game.decks] == shapes
    game = do(root, settings.set_deck_key, "tokens", "size", "")
    assert game.deck("tokens").settings.size is None
    assert [(deck.id, deck.shape) for deck in game.decks] == shapes


@pytest.mark.parametrize(
    ("key", "value", "reason"),
    [("size", "pokr", "poker"), ("sise", "poker", "size"), ("folds", "2 x 2", "takes no")],
)
def test_a_wrong_deck_key_is_refused(key, value, reason, tmp_path):
    with pytest.raises(Refusal, match=reason):
        settings.set_deck_key(read_game(write_game(tmp_path, CARDS))[0], "cards", key, value)


def test_any_column_takes_any_meaning_and_the_others_keep_theirs(tmp_path):
    root = write_game(tmp_path, {"cards.csv": TABLE})

    def meanings(game):
        return {one.heading: one.meaning for one in settings.columns_of(game, game.decks[0])}

    meant = meanings(read_game(root)[0])
    assert meant == {"Nom": "name", "Effet": "text", "Cost": "cost", "HP": STAT, "_old": NOT_PRINTED}
    for field, heading in product(["flavor", STAT, NOT_PRINTED, "cost", "name"], ["Effet", "Cost", "_old"]):
        is_single = field not in (STAT, NOT_PRINTED)
        meant = {name: STAT if is_single and one == field else one for name, one in meant.items()} | {
            heading: field
        }
        assert meanings(do(root, settings.set_column, "cards", heading, field)) == meant


def test_a_column_of_words_cannot_be_the_count(tmp_path):
    root = write_game(tmp_path, {"cards.csv": TABLE})
    with pytest.raises(Refusal, match="whole number"):
        do(root, settings.set_column, "cards", "Effet", "count")
    assert do(root, settings.set_column, "cards", "HP", "count").decks[0].total == 5
    assert (root / "game.yaml").read_text().endswith("decks:\n  cards:\n    columns:\n      count: HP\n")


def test_a_theme_takes_the_place_of_one_named_as_a_layout(tmp_path):
    root = write_game(tmp_path, CARDS | {"game.yaml": "decks:\n  cards: {layout: horror, size: mini}\n"})
    do(root, settings.set_theme, "Kids")
    assert (root / "game.yaml").read_text() == "decks:\n  cards: {size: mini}\ntheme: kids\n"
    with pytest.raises(Refusal, match="Did you mean 'horror'"):
        do(root, settings.set_theme, "horor")


def test_a_colour_of_the_old_theme_that_a_card_names_is_kept(tmp_path):
    layout = "extends: default\npalette: {moss: '#335511', rust: '#aa4400', primary: '#000000'}\n"
    files = {
        "game.yaml": "theme: mine\n",
        "layouts/mine.yaml": layout,
        "cards.yaml": "- {name: A, color: moss}",
    }
    game = do(write_game(tmp_path, files), settings.set_theme, "kids")
    assert (game.settings.theme, game.settings.palette) == ("kids", {"moss": "#335511"})


def test_a_theme_that_would_change_nothing_says_why(tmp_path):
    layout = "elements:\n  - {rect: {}, fill: '#123456'}\n"
    files = {"game.yaml": "decks:\n  cards: {layout: mine}\n", "layouts/mine.yaml": layout}
    with pytest.raises(Refusal, match=r"as they do now.*`layout: mine`"):
        do(write_game(tmp_path, CARDS | files), settings.set_theme, "kids")
