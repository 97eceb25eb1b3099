"""Texts that name a card wrongly: by a slip, or by a name that it no longer has."""

import json
import random

import pytest

import generator
from generator.checks.words.reading.slips import Slips
from generator.diagnostics.spelling import is_slip
from tests.checks.test_rules_against_cards import in_rules
from tests.support.games import write_game
from tests.support.reading import problems_of, words_at


@pytest.mark.parametrize(
    ("name", "text", "slips"),
    [
        ("Lantern", "Now light the Lanter.", ["Lanter"]),
        ("Lantern", "Now light the _Lanttern_.", ["Lanttern"]),
        ("Planet", "Now take the Plant.", []),
        ("Nyan", "No score may be NaN.", []),
        ("Embarass", "Then play Embarrass.", ["Embarrass"]),
        ("Sea Larva", "Hatch two Sea Larvae.", []),
    ],
)
def test_an_english_word_is_seldom_a_slip(tmp_path, name, text, slips):
    found = problems_of(tmp_path, {"cards.csv": f"name\n{name}\n", "rules.md": text})
    assert list(map(words_at, found)) == slips


@pytest.mark.parametrize(
    ("text", "slips"),
    [("# Ending the Turn\n\nPlay a turn.", []), ("Now play The Ligthouse.", ["The Ligthouse"])],
)
def test_an_article_is_no_evidence_that_a_name_is_meant(tmp_path, text, slips):
    found = problems_of(tmp_path, {"cards.csv": "name\nThe Tern\nThe Lighthouse\n", "rules.md": text})
    assert list(map(words_at, found)) == slips


@pytest.mark.parametrize("typed", ["Cave Trol", "Caev Trolls", "Harpon", "Pufffin", "Harpoin"])
def test_a_slip_in_a_name_is_named(tmp_path, typed):
    (found,) = in_rules(tmp_path, f"You may discard the {typed} now.")
    assert (found.code, words_at(found)) == ("misspelt-card", typed)


@pytest.mark.parametrize(("others", "slips"), [("Coastal", []), ("Harpoon", ["Puffni"])])
def test_a_lone_word_is_a_slip_only_in_a_column_that_often_names_cards(tmp_path, others, slips):
    rows = "name,link\nHarpoon,Puffin\nPuffin,\nNet,Puffni\n"
    rows += "".join(f"{name},{others}\n" for name in ("Gull", "Tern", "Cod", "Crab"))
    assert problems_of(tmp_path, {"cards.csv": rows}) == []
    assert list(map(words_at, problems_of(tmp_path, {}, also_check=["similar-name"]))) == slips


@pytest.mark.parametrize(
    ("field", "slips"),
    [
        ("key: B117_Pufffin", []),
        ("kin: Puffinn arctica", []),
        ("local: {de: {text: Nimm den **Pufffin** mit.}}", []),
        ("moves: [{text: Take the **Pufffin** along.}]", ["Pufffin"]),
    ],
)
def test_a_short_label_or_a_nested_translation_is_no_slip(tmp_path, field, slips):
    cards = {"cards.yaml": f"- name: Puffin\n- name: Net\n  {field}\n"}
    found = problems_of(tmp_path, cards, also_check=["similar-name"])
    assert [words_at(one) for one in found if one.code == "similar-name"] == slips


def test_half_of_a_hyphenated_word_is_no_slip(tmp_path):
    assert in_rules(tmp_path, "Sail the Anti-Harpoin route.") == []


def test_the_index_of_slips_finds_what_comparing_each_word_finds():
    dice = random.Random(5)
    words = {"a" + "".join(dice.choices("abc", k=dice.randint(1, 5))) for _ in range(150)}
    slips = Slips(words)
    for typed in words:
        assert slips.near(typed) == sorted(word for word in words - {typed} if is_slip(typed, word))


def test_a_renamed_card_is_named_through_later_builds_until_the_text_is_mended(tmp_path):
    rows = "name,score,text\nGull,2,\nCrab,1,\nNet,0,Catch two Gulls or a Crab.\n"
    game, output = write_game(tmp_path, {"cards.csv": rows}), tmp_path / "out"
    generator.build(game, output, strict=True)
    (game / "cards.csv").write_text(rows := rows.replace("Gull,2", "Tern,2").replace("Crab,1,\n", ""))
    assert generator.check(game, output=tmp_path / "never-built") == []
    for _ in range(2):
        before = (output / "game/manifest.json").read_bytes()
        messages = [found.message for found in generator.check(game, output=output)]
        assert messages == ["Gull has been renamed Tern.", "Crab has been removed from the game."]
        assert (output / "game/manifest.json").read_bytes() == before
        generator.build(game, output)
    (game / "cards.csv").write_text(rows.replace("Gulls or a Crab", "Terns"))
    generator.build(game, output, strict=True)
    assert "former_names" not in json.loads((output / "game/manifest.json").read_text())


@pytest.mark.parametrize(
    "manifest",
    [
        "[",
        "[]",
        '{"contents": {"cards": {"items": [3]}}}',
        '{"contents": {}, "former_names": 7}',
        '{"contents": {"cards": {"items": [{"item": "a/b", "front": "0", "fields": {"name": "Gull"}}]}}}',
    ],
)
def test_a_damaged_manifest_or_another_game_s_tells_nothing(tmp_path, manifest):
    game = write_game(
        tmp_path, {"cards.csv": "name,text\nNet,Catch a Gull.\n", "out/game/manifest.json": manifest}
    )
    assert generator.check(game, output=game / "out") == []
