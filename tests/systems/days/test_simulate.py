import json
from collections import Counter
from html.parser import HTMLParser

import pytest

from generator.systems.days.engine.batches import tally_games
from generator.systems.days.engine.results import Results, Share
from generator.systems.days.engine.tally import Tally
from tests.support.days import CAT_DAYS, PIRATE_DAYS, copy_game, edit, pressgang, rules_of, with_card
from tests.support.games import write_game


def simulate(*arguments):
    result = pressgang("simulate", *arguments, "--format", "json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_pirate_days_is_balanced_between_competent_bots():
    found = simulate(PIRATE_DAYS, "--games", 600, "--jobs", 1)
    assert (found["format"], found["games"], found["flags"]) == (1, 600, [])
    assert sum(found["wins_by_seat"]) + found["ties"] == 600
    assert found["ended_by_full_week"] >= 540
    assert found["ties"] < 60
    # benchmarks/simulate.py plays enough games to hold the share itself within these bounds.
    first = found["win_share_by_seat"][0]
    assert first["low"] < 0.55
    assert first["high"] > 0.45
    assert 14 < found["median_turns"] < 80
    assert all(0 < card["played"] == card["held"] - card["stranded"] for card in found["cards"])


@pytest.mark.parametrize(("bots", "seat"), [("competent,random", 0), ("Random, competent", 1)])
def test_the_competent_bot_beats_the_random_one_from_either_seat(bots, seat):
    assert simulate(PIRATE_DAYS, "--games", 150, "--bots", bots)["wins_by_seat"][seat] >= 0.75 * 150


def test_the_result_depends_on_the_seed_and_not_on_the_cores():
    alone = simulate(CAT_DAYS, "--games", 210, "--seed", 5, "--jobs", 1)
    assert simulate(CAT_DAYS, "--games", 210, "--seed", 5, "--jobs", 2) == alone
    assert simulate(CAT_DAYS, "--games", 210, "--seed", 6, "--jobs", 1)["turns"] != alone["turns"]


@pytest.mark.parametrize("players", [3, 4])
def test_more_players_are_seated_by_repeating_the_bots(players):
    found = simulate(PIRATE_DAYS, "--games", 20, "--players", players, "--bots", "competent,random")
    assert found["bots"] == ["competent", "random", "competent", "random"][:players]
    assert len(found["wins_by_seat"]) == players


@pytest.mark.parametrize(
    ("card_id", "change", "kind"),
    [
        ("old_salt", {"covers_only": frozenset({"cannon"})}, "never-playable"),
        ("parrot", {"score": 40}, "dominant"),
    ],
)
def test_a_useless_or_dominant_card_is_flagged(card_id, change, kind):
    rules, bots = with_card(card_id, **change), ["competent"] * 2
    flags = Results(rules, bots, 0, tally_games(rules, bots, 0, range(200))).flags
    assert [(flag.card, flag.kind) for flag in flags] == [(card_id, kind)]


def test_a_card_that_could_be_played_but_never_was_is_flagged():
    tally = Tally(stranded=Counter(parrot=30, duel=29), playable=Counter(parrot=1, duel=1))
    flags = Results(rules_of(), ["random"] * 2, 0, tally).flags
    assert [(flag.card, flag.kind) for flag in flags] == [("parrot", "never-played")]


def test_intervals_are_wilsons():
    assert Share.of(81, 263).ends == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Share.of(0, 20).ends == pytest.approx((0, 0.1611), abs=1e-4)


def test_the_text_and_the_report_give_the_same_figures_and_keep_names_as_text(tmp_path):
    game, name = copy_game(tmp_path, CAT_DAYS, ["sol*"]), "<script>x</script> & {{ 7 * 7 }}"
    edit(game / "cards.csv", "Vet", name)
    text = pressgang("simulate", game, "--games", 50, "-o", tmp_path / "out").stdout
    tags, words = [], []
    page = HTMLParser()
    page.handle_starttag, page.handle_data = lambda tag, _: tags.append(tag), words.append
    page.feed((tmp_path / "out" / "cat-days" / "simulation.html").read_text())
    share = f"{simulate(game, '--games', 50)['win_share_by_seat'][0]['value']:.1%}"
    assert all(said in text and said in words for said in (name, share))
    assert {"svg", "rect"} <= set(tags)
    assert not {"script", "link", "img"} & set(tags)


def test_a_deck_that_could_not_be_printed_yet_can_still_be_tried(tmp_path):
    game = copy_game(tmp_path)
    edit(game / "cards.yaml", "count: 4", "count: 9")
    assert simulate(game, "--games", 1)["games"] == 1


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--players", 5], "2 to 4 players"),
        (["--players", 0], "2 to 4 players"),
        (["--bots", "compitent"], "Did you mean 'competent'"),
        (["--bots", "random,random,random", "--players", 2], "seats only 2"),
        (["--games", 10**9], "--games"),
    ],
)
def test_wrong_usage_is_explained(arguments, said):
    result = pressgang("simulate", PIRATE_DAYS, *arguments)
    assert result.exit_code == 2
    assert said in result.output


def test_only_a_days_game_can_be_simulated(tmp_path):
    result = pressgang("simulate", write_game(tmp_path, {"cards.yaml": "- name: Ace\n"}))
    assert result.exit_code == 2
    assert "`days:`" in result.output


def test_a_game_that_cannot_be_dealt_is_a_located_error(tmp_path):
    game = copy_game(tmp_path)
    edit(game / "game.yaml", "hand: 4", "hand: 30")
    result = pressgang("simulate", game)
    assert result.exit_code == 1
    assert "impossible-deal" in result.output


def test_a_system_that_cannot_start_a_pool_plays_on_one_core(monkeypatch):
    def refuse(*arguments, **named):
        raise OSError("no semaphores")

    monkeypatch.setattr("concurrent.futures.ProcessPoolExecutor", refuse)
    assert simulate(CAT_DAYS, "--games", 201, "--jobs", 2)["games"] == 201
