"""What rules.md, scenarios and other cards say, held against the decks."""

import random
import re

import pytest

import generator
from generator.checks.words import GROUPS
from generator.diagnostics import UsageError
from generator.paths import SHIPPED_GAMES
from tests.checks.planting.mistakes import KINDS
from tests.checks.planting.plant import plant
from tests.support.commands import pressgang
from tests.support.games import copy_shipped, write_game
from tests.support.pango import skip_without_pango
from tests.support.pdf import page_texts
from tests.support.reading import places, problems_of, read, words_at
from tests.support.workbooks import xlsx

FIELD, COUNT, DISTANT = "text-contradicts-field", "text-contradicts-count", "distant-count"
SHORE = {
    "game.yaml": """
        players: {min: 2, max: 4}
        also_check: [distant-count]
        decks: {cards: {}, sectors: {kind: tile}, tokens: {}, dice: {kind: die}}
        """,
    "cards.csv": """
        name,type,cost,attack,HP,score,count,text
        Gull,Bird,1,1,2,2,4,
        Tern,Bird,2,2,2,3,2,
        Puffin,Bird,2,1,3,6,1,Dives for fish.
        Cave Troll,Monster,4,3,8,0,1,
        Harpoon,Tool,3,2,,1,3,Wound a Cave Troll.
        7 Seas,Building,5,,,4,2,
        """,
    "sectors.csv": "name,count\nReef,5\nOpen Sea,7\n",
    "tokens.csv": "name,count\nCoin,20\nWound,6\n",
    "dice.csv": "name,count\nHit,3\nMiss,3\n",
}


def in_rules(folder, text, **files):
    return problems_of(folder, SHORE | {"rules.md": f"# Rules\n\n{text}\n"} | files)


def text_of(pdf):
    return " ".join(" ".join(page_texts(pdf)).split())


WRONG = [
    (FIELD, "A Gull is worth «5» points.", 2),
    (FIELD, "Every gull you own\nscores **«five»**.", 2),
    (FIELD, "The {{ cards.cave_troll.name }} starts with «10» hit points.", 8),
    (FIELD, "If you can, buy a Tern (cost 2, score «4»).", 3),
    (FIELD, "The Harpoon is a «4»-cost card.", 3),
    (FIELD, "Gulls are worth 2 points and Terns are worth «4».", 3),
    (FIELD, "Gain «4» points per Tern.", 3),
    (FIELD, "The cost of 7 Seas is «6».", 5),
    (FIELD, "The Cave Troll is slow. It has «2» attack.", 3),
    (FIELD, "**Puffin.** Play it on a cliff. It scores «3».", 6),
    (FIELD, "## Puffin\n\n- Cost: «3»", 2),
    (FIELD, "| Card | Cost | HP |\n|---|---|---|\n| Gull | 1 | 2 |\n| Tern | 2 | «9» |", 2),
    (DISTANT, "Shuffle all «twenty-one» cards, and deal 3 to each player.", 13),
    (COUNT, "The game comes with 13 cards and «28» tokens.", 26),
    (COUNT, "The box contains «10» tiles.", 12),
    (COUNT, "There are «three» Gulls in the deck.", 4),
    (COUNT, "Set the «5» Bird cards aside.", 7),
    (COUNT, "## Components\n\n- 20 Coin tokens\n- Harpoon x«2»", 3),
    (COUNT, "## Contents\n\n| Piece | Qty |\n|---|---|\n| Reef | «4» |", 5),
    (DISTANT, "Parts list\n===\n\n* «9» Reef tiles", 5),
    (COUNT, "A game for 2-«5» players.", 4),
    (COUNT, "**Players:** «1» to 4", 2),
]


@pytest.mark.parametrize(("code", "text", "right"), WRONG)
def test_a_wrong_number_is_named_where_it_stands_with_both_numbers(tmp_path, code, text, right):
    said = re.search("«(.*)»", text)[1]
    (found,) = in_rules(tmp_path, re.sub("[«»]", "", text))
    assert (found.code, found.severity, words_at(found)) == (code, "warning", said)
    assert found.line == 3 + text.partition("«")[0].count("\n")
    assert re.search(rf"says {said}, .*\b{right}\b", found.message)


def test_each_look_up_that_a_hint_offers_prints_the_right_number(tmp_path):
    skip_without_pango()
    hints = [
        in_rules(tmp_path / str(index), re.sub("[«»]", "", each[1]))[0].hint
        for index, each in enumerate(WRONG)
    ]
    rules = " ".join(f"Is {re.search('{{.*}}', hint)[0]}." for hint in hints)
    generator.build(
        write_game(tmp_path, SHORE | {"rules.md": f"# Rules\n\n{rules}"}), tmp_path / "out", only="rules"
    )
    printed = re.findall(r"Is\s+(\d+)\.", text_of(tmp_path / "out/game/rules.pdf"))
    assert printed == [str(right) for *_, right in WRONG]


@pytest.mark.parametrize(
    "text",
    [
        "A Gull is worth 2 points, and costs {{ cards.gull.cost }}.",
        "**Puffin.** Summon a chick. It has 1 HP.",
        "Two Gulls are worth 4 points.",
        "Send two Terns (4 attack) to the cliff.",
        "Ask the PUFIN server, or HarPon.",
        "Its picture is art/Big_Harpon.png, or Harpon.svg.",
        "Beware the Cave Trill. Cave toll is paid at once.",
        "Sail past the Tarn, and stop Puffing.",
        "A wounded Cave Troll has 4 HP.",
        "The Cave Troll loses 3 HP, and is at 5 HP.",
        "The Harpoon gives +2 attack.",
        "The Puffin costs 1 less for each Gull you have.",
        "The Puffin scores 1 point per Gull.",
        "A Gull next to a Tern scores 5 points.",
        "Ann plays a Gull and has 7 points.",
        "Whoever holds the Gull scores 5 points.",
        "The Harpoon destroys any card with 2 HP.",
        "The Harpoon costs 1 to use.",
        "The Harpoon costs 1 armour.",
        "<!-- A Gull is worth 9 points. -->",
        "Deal 5 cards to each player. Draw 2 Gulls. Each player takes 3 Coin tokens.",
        "Put the 2 Gulls you drew on the table. There are 4 cards in the market.",
        "## Components\n\n- 5 dice\n- 9 Hit cards\n- 4 standees\n- 2 Gull decks\n- 6 different cards",
        "There is 1 Bird card deck. The secret Bird cards (3 cards) go on top.",
        "For 2-3 players, remove the Tern. In a 2-3 player game, skip this.",
        "Turn over a card. Turn the Tern. Thanks to Ann Pufin.",
        "Eine Gull bringt mit der Tern 5 Punkte, und die Harpoone kostet 9.",
    ],
)
def test_other_words_raise_no_alarm(tmp_path, text):
    assert in_rules(tmp_path, text) == []


def test_a_count_that_is_far_out_is_named_only_when_asked_for(tmp_path):
    files = {"cards.csv": "name,count\nGull,90\nTern,10\n", "rules.md": "The deck has 30 cards.\n"}
    assert problems_of(tmp_path, files) == []
    assert places(problems_of(tmp_path, {"game.yaml": f"also_check: [{DISTANT}]"})) == [(DISTANT, 1)]
    assert places(problems_of(tmp_path, {"rules.md": "The deck has 92 cards.\n"})) == [(COUNT, 1)]


@pytest.mark.parametrize(
    ("text", "named"),
    [("A deck has 12 cards.", 0), ("A game is five Gulls.", 0), ("A full deck has 12 cards.", 1)],
)
def test_a_deck_or_a_game_is_not_all_the_cards(tmp_path, text, named):
    assert [one.code for one in in_rules(tmp_path, text)] == [COUNT] * named


def test_copies_in_a_list_with_no_counts_are_named_only_when_asked_for(tmp_path):
    files = {"cards.csv": "name\nGull\nTern\n", "rules.md": "There are 3 Gulls in the deck.\n"}
    assert problems_of(tmp_path, files) == []
    assert places(problems_of(tmp_path, files, also_check=[DISTANT])) == [(DISTANT, 1)]
    assert places(problems_of(tmp_path, {"cards.csv": "name,count\nGull,1\nTern,2\n"})) == [(COUNT, 1)]


@pytest.mark.parametrize(("right", "wrong", "named"), [(0, 2, 2), (0, 3, 0), (3, 3, 3)])
def test_a_column_that_mostly_differs_from_a_field_tells_of_something_else(tmp_path, right, wrong, named):
    rows = "".join(f"Unit {index},8,{hp} HP.\n" for index, hp in enumerate([8] * right + [5] * wrong))
    assert [one.code for one in problems_of(tmp_path, {"cards.csv": "name,hp,text\n" + rows})] == [
        FIELD
    ] * named


def test_a_count_of_tabs_that_nobody_chose_is_named_only_when_asked_for(tmp_path):
    tabs = {"Birds": [["name", "count"], ["Gull", 90]], "Fish": [["name", "count"], ["Cod", 10]]}
    files = {"cards.xlsx": xlsx(tabs), "rules.md": "The deck has 90 cards.\n"}

    def codes(settings):
        return {one.code for one in problems_of(tmp_path, files | {"game.yaml": settings})} & {COUNT, DISTANT}

    assert codes("title: Shore") == set()
    assert codes(f"also_check: [{DISTANT}]") == {DISTANT}
    assert codes("decks: {cards: {sheet: [Birds, Fish]}}") == {COUNT}


def test_a_lone_file_asks_with_an_option(tmp_path):
    file = write_game(tmp_path, {"cards.csv": "name,text\nTip,The deck has 30 cards.\n"}) / "cards.csv"
    assert DISTANT not in pressgang("check", file)
    assert DISTANT in pressgang("check", file, "--also-check", DISTANT)
    with pytest.raises(UsageError, match=f"Did you mean '{DISTANT}'"):
        generator.check(file, also_check="distant-cont")


COPIED = {
    "game.yaml": """
        players: {min: 2, max: 4}
        decks:
          mats: {kind: mat, copies: per-player}
          fate: {kind: die, copies: 2}
          aid: {kind: sheet, copies: per-player}
          orders: {copies: 3}
          scores: {kind: pad, copies: 20}
        """,
    "mats.csv": "name\nHarbour\n",
    "fate.csv": "name\nHit\nHit\nHit\nMiss\nMiss\nMiss\n",
    "aid.md": "Take turns.\n",
    "orders.csv": "name,count\nSail,2\nFire,3\n",
    "scores.csv": "name\nGold\n",
}


@pytest.mark.parametrize(
    ("line", "held", "hint"),
    [
        *(
            (line, "", "")
            for line in ("4 mats", "2 dice", "4 sheets", "15 cards", "6 Sail cards", "5 Orders")
        ),
        ("1 mat per player", "", ""),
        ("3 mats", "4 mats", "{{ decks.mats.in_box }}"),
        ("1 die", "2 dice", "{{ decks.fate.in_box }}"),
        ("2 Aid sheets", "4 sheets", "{{ decks.aid.in_box }}"),
        ("14 cards", "15 cards", "{{ decks.orders.in_box }}"),
        ("4 Sail cards", "6 cards", "Correct the number"),
    ],
)
def test_a_deck_s_copies_count(tmp_path, line, held, hint):
    found = problems_of(tmp_path, COPIED | {"rules.md": f"# Components\n\n- {line}\n"})
    assert [(f"has {held}" in one.message, hint in one.hint) for one in found] == [(True, True)] * bool(held)


def test_copies_for_each_of_an_unknown_number_of_players_are_not_counted(tmp_path):
    files = {"game.yaml": "decks: {mats: {kind: mat, copies: per-player}}", "mats.csv": "name\nHarbour\n"}
    assert COUNT not in [
        one.code for one in problems_of(tmp_path, files | {"rules.md": "# Contents\n- 4 mats"})
    ]


@pytest.mark.parametrize(("suffix", "is_checked"), [("_de", False), (" (pt-BR)", False), (" XL", True)])
def test_translations_are_left_alone(tmp_path, suffix, is_checked):
    rows = f"""
        Name,HP,Class,Effect,Class{suffix},Effect{suffix}
        Harpoon,1,Tool,Hit it.,Werkzeug,Die Harpoon trifft.
        Net,2,Tool,Catch it.,Werkzeug,HP 9
        Rope,3,Tool,Tie it.,Werkzeug,Binde es fest.
        Rope,3,Tool,Tie it.,Werkzeug,Binde es los.
        Hook,3,Tool,Pull it.,Werkzueg,Zieh.
        """
    files = {"game.yaml": "languages: [de, pt-BR]", "rules.md": "Play.", "rules.de.md": "Das Net (HP 7)."}
    found = problems_of(tmp_path, files | {"cards.csv": rows})
    codes = {one.code for one in found} & set(GROUPS[0].on_game)
    assert codes == ({FIELD, "same-name", "misspelt-category"} if is_checked else set())


def test_a_heading_in_any_language_names_its_column(tmp_path):
    files = {"cards.csv": "name,Stärke\nMöwe,2\n", "rules.md": "# Karten\n\nDie Möwe (Stärke 3) fliegt.\n"}
    assert places(problems_of(tmp_path, files)) == [(FIELD, 3)]


def test_any_column_of_a_card_is_read_and_its_look_ups_work(tmp_path):
    rows = "name,hp,text,fight\nOgre,8,10 HP.,\nImp,4,,6 HP.\nNet,,,The Imp has 5 HP.\n"
    found = problems_of(tmp_path, {"cards.csv": rows})
    assert [(one.span.cell, words_at(one)) for one in found] == [("C2", "10"), ("D3", "6"), ("D4", "5")]
    for one in found:
        rows = rows.replace(words_at(one), re.search("{{.*}}", one.hint)[0])
    generator.build(write_game(tmp_path, {"cards.csv": rows}), tmp_path / "out", strict=True)
    assert re.findall(r"(\d) HP\.", text_of(tmp_path / "out/game/cards.pdf")) == ["8", "4", "4"]


def test_a_workbook_s_finding_is_at_its_cell(tmp_path):
    rows = [["name", "cost", "text"], ["Imp", "1", "Small."], ["Net", "2", "An Imp costs 4."]]
    (found,) = problems_of(tmp_path, {"cards.xlsx": xlsx({"Cards": rows})})
    assert (found.code, found.sheet, found.span.cell) == (FIELD, "Cards", "C3")


def test_a_scenario_is_held_against_cards_and_coin_sets(tmp_path):
    skip_without_pango()
    scenario = "name: Raid\nrules:\n  - >-\n    Sail for 5 turns.\n    A Gull is worth 5 points.\n"
    scenario += "  - The Hoard has 7 coins.\n"
    files = {"cards.csv": "name,score\nGull,2\n", "coins.yaml": "- {name: Hoard, coins: {1: 4}}\n"}
    found = problems_of(tmp_path, files | {"scenarios/raid.yaml": scenario})
    assert [(one.line, words_at(one), one.item) for one in found] == [
        (5, "5", "scenarios/raid"),
        (6, "7", "scenarios/raid"),
    ]
    assert problems_of(tmp_path, files | {"scenarios/raid.yaml": f"{scenario}ignore: [{FIELD}]\n"}) == []
    gull, hoard = (re.search("{{.*}}", one.hint)[0] for one in found)
    mended = scenario.replace("worth 5", f"worth {gull}").replace("7", hoard)
    written = generator.build(
        write_game(tmp_path, {"scenarios/raid.yaml": mended}), tmp_path / "out", only="scenarios"
    )
    printed = text_of(written[0])
    assert "worth 2 points" in printed
    assert "has 4 coins" in printed


def test_a_days_challenge_is_read(tmp_path):
    game = copy_shipped(tmp_path, "pirate-days")
    solo = game / "solo.yaml"
    solo.write_text(solo.read_text("utf-8").replace("Someone stays ashore.", "The Bosun scores 9."), "utf-8")
    assert [(one.code, one.item) for one in read(game)[1]] == [(FIELD, "solo/signing_on")]


@pytest.mark.parametrize("comment", ["<!-- ignore: {} -->", "{{# ignore: misspelt-card, {} #}}"])
def test_a_comment_silences_its_paragraph_only(tmp_path, comment):
    text = f"{comment.format(FIELD)}\nA Gull is worth 5 points.\n\nA Gull is worth 6 points."
    assert places(in_rules(tmp_path, text)) == [(FIELD, 6)]
    assert places(in_rules(tmp_path, comment.format("no-such-code"))) == [("unknown-code", 3)]


def test_a_count_is_held_against_a_deck_before_a_category_that_is_as_near(tmp_path):
    files = {
        "game.yaml": "decks: {cards: {}, gulls: {}}",
        "cards.csv": "name,target\nNet,Gull\nHook,Gull\nRope,Gull\n",
        "gulls.csv": "name,count\nGrey,5\n",
        "rules.md": "The box contains 4 Gull cards.",
    }
    (found,) = problems_of(tmp_path, files)
    assert "5 cards in the deck 'gulls'" in found.message


def test_words_in_any_order_never_crash_a_check(tmp_path):
    dice = random.Random(2)
    words = "Gull Cave Trol Birds cards deck the is has of cost HP points players : | ( ) , . - + × 2 +3 ten"
    words = [
        *words.split(),
        "twenty",
        "\n",
        "\n\n",
        "\n# ",
        "\n- ",
        "\n|",
        "{{ a..name }}",
        "**",
        "worth",
        "Contents",
    ]
    found = in_rules(tmp_path, " ".join(dice.choices(words, k=20_000)))
    assert found
    assert {one.code for one in found} <= set(GROUPS[0].on_game)


def test_most_planted_mistakes_are_named_at_their_line(tmp_path):
    rules = "# Play\n\nShuffle all 13 cards. A Puffin has cost 2, and the Harpoon is sharp.\n"
    games = [write_game(tmp_path, SHORE | {"rules.md": rules}), SHIPPED_GAMES / "pirate-days"]
    planted = list(plant(games, seed=1, count=30))
    assert {each.kind for each in planted if each.is_named} == set(KINDS)
    assert sum(each.is_named for each in planted) >= 25
