"""Single edits to a Days game, each reported once, at its line."""

import pytest

from generator.checks.run import check_game, final_diagnostics
from generator.model.options import Options
from generator.pipeline.reading import read_game
from tests.support.days import CAT_DAYS, PIRATE_DAYS, copy_game, edit

SOLO_FILES = ("solo.yaml", "solutions.yaml")
QUEEN = "play: {days: [Monday]}"


def findings(folder, **options):
    game, problems = read_game(folder)
    chosen = Options(**options)
    return final_diagnostics(game, chosen, problems + check_game(game, chosen))


def told(folder):
    return [(found.code, found.file.removeprefix(f"{folder}/"), found.line) for found in findings(folder)]


@pytest.fixture
def decks(tmp_path):
    return copy_game(tmp_path, without=SOLO_FILES)


@pytest.fixture
def game(tmp_path):
    return copy_game(tmp_path)


@pytest.mark.parametrize("folder", [PIRATE_DAYS, CAT_DAYS])
def test_the_unedited_games_give_nothing(folder):
    assert findings(folder) == []


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "said"),
    [
        ("cards.yaml", QUEEN, "play: {days: [Munday]}", "bad-value", "Did you mean 'Monday'"),
        ("cards.yaml", QUEEN, "play: {dyas: [Monday]}", "unknown-key", "Did you mean 'days'"),
        ("cards.yaml", QUEEN, "play: {days: []}", "bad-value", "names no day"),
        ("cards.yaml", QUEEN, "play: Monday", "wrong-type", "keys and values"),
        ("cards.yaml", "{effect: duel}", "{effect: dual}", "bad-value", "Did you mean 'duel'"),
        ("cards.yaml", "{effect: duel}", "{effect: duel, board: own}", "contradictory-play", "rival"),
        ("cards.yaml", "{effect: duel}", "{effect: duel, covers: any}", "contradictory-play", "covers"),
        ("cards.yaml", "die: [miss, miss,", "die: [miss,", "contradictory-play", "has 5"),
        ("cards.yaml", "sticks_to: day, tucked", "tucked", "contradictory-play", "sticks_to: day"),
        ("cards.yaml", "icon: crossed-sabres", "score: 3", "contradictory-play", "never counts"),
        ("cards.yaml", "score: 6", "score: 2.5", "wrong-type", "whole number"),
        ("cards.yaml", "- name: Pirate Queen\n  score: 6", "- name: Pirate Queen", "missing-key", "no score"),
        ("cards.yaml", "[deckhand, powder", "[dekhand, powder", "unknown-card", "'deckhand'"),
        ("cards.yaml", QUEEN, "play: {days: Monday, covers: ships_cook}", "unplayable-card", "on Monday"),
        ("cards.yaml", QUEEN, "play: {days: Monday, next_to: ships_cook}", "unplayable-card", "next to"),
        ("cards.yaml", "rolled: true", "rolled: true, days: Sunday", "unplayable-card", "die cannot"),
        ("days.yaml", "name: Wednesday", "name: Wensday", "bad-value", "Did you mean 'Wednesday'"),
        ("days.yaml", "name: Wednesday", "name: Tuesday", "incomplete-board", "none for Wednesday"),
        ("game.yaml", "hand: 4", "hand: 20", "impossible-deal", "takes 40"),
        ("game.yaml", "hand: 4", "deck: crew", "unknown-deck", "no deck 'crew'"),
    ],
)
def test_a_mistake_in_the_rules_is_reported_at_its_line(decks, file, old, new, code, said):
    line = edit(decks / file, old, new)
    assert told(decks) == [(code, file, line)]
    (found,) = findings(decks)
    assert said in f"{found.message} {found.hint}"


def test_too_few_starting_cards_spoil_the_deal(decks):
    edit(decks / "game.yaml", "expect: 40", "expect: 39")
    line = edit(decks / "cards.yaml", "count: 2\n  icon: crow-nest", "count: 1\n  icon: crow-nest")
    assert told(decks) == [("impossible-deal", "cards.yaml", line)]


@pytest.mark.parametrize(
    ("sunday_cats", "severity", "said"),
    [
        (0, "error", "No cat can fill Saturday or Sunday"),
        (2, "error", "Only 2 cats"),
        (4, "warning", "need 6"),
    ],
)
def test_days_that_cannot_be_filled(tmp_path, sunday_cats, severity, said):
    cats = copy_game(tmp_path, CAT_DAYS, SOLO_FILES)
    (cats / "cards.csv").write_text(
        f"name,count,score,play days\nA,20,1,weekdays\nB,{sunday_cats},1,weekend\n"
    )
    (found,) = findings(cats)
    assert (found.code, found.severity, found.line) == ("unfillable-day", severity, 6)
    assert said in found.message


@pytest.mark.parametrize(
    ("text", "play", "clashes"),
    [
        ("Play on Friday.", "days: Monday", True),
        ("Monday or Tuesday only.", "days: Monday", True),
        ("Play on **Tuesday to Friday**.", "days: Tue-Sat", True),
        ("Never on Sundays.", "days: weekend", True),
        ("Scores double at the weekend market.", "days: Monday", True),
        ("Play ON ANY BOARD.", "days: Monday", True),
        ("Play on any board.", "board: rival", True),
        ("Goes ON TOP OF a pirate.", "board: any", True),
        ("Play on an empty day.", "covers: any", True),
        ("Play on Tuesday to Saturday.", "days: Tue-Sat", False),
        ("Play on any day but Sunday.", "days: Mon-Sat", False),
        ("Play on Monday, never on Friday.", "days: Monday", False),
        ("Play next to your Friday pirate.", "days: [Thu, Sat]", False),
        ("Sings a shanty every Monday morning.", "days: weekdays", False),
        ("Play ON TOP OF a pirate ON ANY BOARD.", "board: any, covers: any", False),
        ("Cannot be played ON ANY BOARD.", "days: Monday", False),
        ("Sleeps on top of the cargo.", "days: Monday", False),
    ],
)
def test_text_is_held_to_the_play_section(decks, text, play, clashes):
    line = edit(decks / "cards.yaml", QUEEN, f'text: "{text}"\n  play: {{{play}}}')
    assert told(decks) == [("text-contradicts-play", "cards.yaml", line)] * clashes


@pytest.mark.parametrize(
    ("old", "new", "code", "said"),
    [
        ("hand: [master_gunner, ships", "hand: [master_guner, ships", "unknown-card", "master_gunner"),
        ("hand: [master_gunner, ships", "hand: [first_mate, master_gunner, ships", "bad-challenge", "1 copy"),
        ("board: {monday: navigator", "board: {tuesday: navigator", "bad-challenge", "on Tuesday"),
        ("board: {monday: navigator", "board: {monday: cannon", "bad-challenge", "discarded"),
        ("board: {monday: navigator", "board: {monday: [parrot, navigator]", "bad-challenge", "after"),
        ("board: {monday: navigator", "board: {monday: [navigator, bosun]", "bad-challenge", "taken"),
        ("board: {monday: navigator", "board: {munday: navigator", "unknown-key", "monday"),
        ("turns: 3", "stars: [3, 2]\n    turns: 3", "bad-challenge", "three scores"),
        ("turns: 3", "stars: [1, 2, 99]\n    turns: 3", "broken-challenge", "best score is 22"),
        ("turns: 3", "turns: 3000", "limit-exceeded", "limit of 30"),
        ("dice: [4]", "dice: [7]", "bad-value", "at most 6"),
        ("name: Pets First", "name: Signing On", "duplicate-id", "signing_on"),
        ("name: Pets First", "name: Pets Last", "broken-challenge", "no stored solution"),
        ("[character, bonus, nest, draw]", "[draw, character]", "bad-rival", "whole deck"),
        ("[character, bonus, nest, draw]", "[character, character, draw]", "bad-rival", "twice"),
    ],
)
def test_a_mistake_in_solo_play_is_reported_at_its_line(game, old, new, code, said):
    line = edit(game / "solo.yaml", old, new)
    assert told(game) == [(code, "solo.yaml", line)]
    (found,) = findings(game)
    assert said in f"{found.message} {found.hint}"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("next_to: nobody", "next_to: any", "turn 1 is no longer legal"),
        ("score: 4\n  icon: island", "score: 3\n  icon: island", "now scores 21, but three stars need 22"),
    ],
)
def test_an_edit_to_a_card_fails_at_the_line_of_the_challenge_that_it_breaks(game, old, new, said):
    edit(game / "cards.yaml", old, new)
    line = edit(game / "solo.yaml", "name: Elbow Room", "name: Elbow Room")
    (found,) = (found for found in findings(game) if found.item == "solo/elbow_room")
    assert (found.code, found.severity, found.line) == ("broken-challenge", "error", line)
    assert said in found.message
    assert "solve --update" in found.hint
    assert findings(game, only=frozenset({"cards"})) == []


def test_a_lower_turn_limit_breaks_a_challenge(game):
    edit(game / "solo.yaml", "turns: 3", "turns: 2")
    assert [found.message.split(": ")[-1] for found in findings(game)] == [
        "it takes 3 turns, and the limit is 2."
    ]


def test_a_better_card_leaves_solutions_and_win_rates_stale_but_not_broken(game):
    edit(game / "cards.yaml", "score: +2\n  icon: parrot-head", "score: +3\n  icon: parrot-head")
    assert {(found.code, found.severity) for found in findings(game)} == {
        ("stale-solution", "warning"),
        ("stale-rival", "warning"),
    }


def test_new_flavour_makes_nothing_stale(game):
    edit(game / "cards.yaml", "Outranks everyone.", "Asleep.")
    edit(game / "solo.yaml", "Someone stays ashore.", "")
    assert findings(game) == []


def test_a_lost_card_is_one_message_and_not_one_for_each_challenge(game):
    text = (game / "cards.yaml").read_text()
    edit(game / "cards.yaml", text[text.index("- name: Castaway") : text.index("- name: Mutineer")], "")
    assert [found.code for found in findings(game)] == ["deck-count"]


def test_a_damaged_solutions_file_is_one_message(game):
    edit(game / "solutions.yaml", "best: 22", "best: lots")
    (found,) = findings(game)
    assert "solve --update" in found.hint


def test_a_solo_file_that_links_out_of_the_game_is_not_read(decks):
    (decks / "solo.yaml").symlink_to(PIRATE_DAYS / "solo.yaml")
    assert [found.code for found in findings(decks)] == ["outside-game"]


def test_a_play_deck_past_the_limit_is_refused(tmp_path):
    cats = copy_game(tmp_path, CAT_DAYS)
    (cats / "cards.csv").write_text("name,count,score\nA,1000,1\nB,1000,1\nC,1,1\n")
    (cats / "solo.yaml").unlink()
    assert told(cats) == [("limit-exceeded", "cards.csv", 1)]


def test_challenges_past_the_limit_are_refused(tmp_path):
    cats = copy_game(tmp_path, CAT_DAYS)
    (cats / "solo.yaml").write_text("challenges:\n" + "- {name: Again, turns: 1}\n" * 501)
    assert told(cats) == [("limit-exceeded", "solo.yaml", 502)]
