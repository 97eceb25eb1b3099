"""What scenario pages, maps and solo cards say."""

import math
from itertools import combinations

import pytest

from generator.faces.face import Icon
from generator.geometry import CARD_SIZES, Size
from generator.layout.context import BuildContext
from generator.model.options import Options
from generator.paths import SHIPPED_GAMES
from generator.pipeline.reading import read_game
from generator.systems.scenarios.charts.whole_map import map_face
from generator.systems.scenarios.components.solo_cards import scenario_components
from generator.systems.scenarios.pages.assembly import handout_pages
from generator.text.house import marked
from tests.support.games import write_game

PACK, _ = read_game(SHIPPED_GAMES / "pirates-scenarios")


def pages(game=PACK, players=None):
    context = BuildContext(game, Options())
    return {page.id: page for page in handout_pages(context, players)}, context


def cells(grid):
    return [grid.head, *(row.cells for row in grid.rows)]


def said(items):
    return " ".join(item.text for item in items)


@pytest.fixture(scope="module")
def shipped():
    return pages()[0]


def test_there_are_thirteen_pages_and_a_combination(shipped):
    assert [page.number for page in shipped.values()] == [*range(1, 14), None]
    both = shipped["other_world+lost_world"]
    assert "two whirlpool passages" in said(both.rules) and "first ship to dock" in said(both.rules)
    assert "every wild island" in said(both.setup) and "a rich one" not in said(both.setup)


def test_dice_tables_give_exact_odds_with_and_without_the_modifier(shipped):
    rows = cells(shipped["thar_she_blows"].tables[0])
    assert [(row[0], *row[2:]) for row in rows] == [
        ("d6", "Odds", "+1 lookout"),
        ("1–3", "3/6", "2/6"),
        ("4–5", "2/6", "2/6"),
        ("6", "1/6", "1/6"),
        ("7", "–", "1/6"),
    ]


def test_coins_are_listed_for_each_number_of_players(shipped):
    assert cells(shipped["midas_touch"].coins[0]) == [
        ("Players", *map(marked, ("1s", "2s", "3s")), "6s", marked("Coins"), marked("Gold")),
        ("2", "4", "4", "4", "1", "13", "30"),
        ("3", "6", "6", "6", "1", "19", "42"),
        ("4", "8", "8", "8", "1", "25", "54"),
    ]


def test_equal_shares_of_coins_take_one_row_unless_the_players_are_known(shipped):
    assert cells(shipped["rain_squalls"].coins[0])[1:] == [("Each", "2", "2", "2", "6", "12")]
    assert cells(pages(players=3)[0]["rain_squalls"].coins[0])[1:] == [("3", "6", "6", "6", "18", "36")]


def test_build_points_follow_the_sides(shipped):
    head, *rows = cells(shipped["convoy_command"].by_players)
    columns = dict(zip(head, zip(*rows, strict=True), strict=True))
    assert columns["Convoy’s points"] == ("40 in all", "80 in all", "80 in all", "120 in all", "160 in all")
    assert columns["Free merchants"] == ("3", "6", "6", "9", "12")


def test_a_map_is_put_into_words_with_house_material_apart(shipped):
    published, house = shipped["el_dorado"].setup[1].text.split("<house>")
    assert "3 wild islands plus 1 per player" in published
    assert house == "Keep islands 2L to 6L from their nearest neighbours.</house>"
    assert ("Wild islands", "3 + 1 per player") in [
        (fact.name, fact.text) for fact in shipped["el_dorado"].facts
    ]


def test_a_page_for_one_number_of_players_has_only_its_figures():
    chosen, context = pages(players=5)
    assert "8 wild islands" in said(chosen["el_dorado"].setup) and chosen["el_dorado"].map_players == 5
    assert chosen["convoy_command"].by_players is None
    assert ("Free merchants", "9") in [(fact.name, fact.text) for fact in chosen["convoy_command"].facts]
    assert chosen["midas_touch"].player_counts == (2, 3, 4)
    assert {(found.code, found.severity) for found in context.report} == {("player-range", "note")}


def test_a_name_is_enough(tmp_path):
    game, _ = read_game(write_game(tmp_path, {"scenarios/calm.yaml": "name: Dead Calm"}))
    found, context = pages(game)
    assert (found["calm"].name, found["calm"].players, found["calm"].map_players) == (
        "Dead Calm",
        "2–4",
        None,
    )
    assert scenario_components(context) == list(context.report) == []


def test_a_look_up_that_is_misspelt_is_reported_at_its_rule(tmp_path):
    scenario = (
        "name: Calm\nnumbers: [{id: laps, value: 3}]\nrules:\n- Sail {{ laps }} laps.\n- Not {{ lpas }}."
    )
    found, context = pages(read_game(write_game(tmp_path, {"scenarios/calm.yaml": scenario}))[0])
    assert found["calm"].rules[0].text == "Sail 3 laps."
    assert [(each.code, each.line) for each in context.report] == [("unknown-lookup", 5)]


def test_the_drawn_map_is_to_the_scale_of_its_own_bars(shipped):
    face = map_face(BuildContext(PACK, Options()), shipped["thar_she_blows"].scenario, 4, Size(270, 290))
    assert {"≥ 5L", "4 home islands", "S", "L"} <= set(face.texts())
    homes = [mark.box for mark in face.marks if isinstance(mark, Icon) and mark.name == "anchor"][1:]
    # The bars are the only long, thin rectangles that are drawn alone.
    corners = (mark.outline for mark in face.marks if len(getattr(mark, "outline", ())) == 5)
    sides = [(outline[1][1] - outline[0][1], outline[2][2] - outline[1][2]) for outline in corners]
    short, long = (width for width, height in sides if 0 < height < 3 and width > 8)
    chart = min(width for width, height in sides if width == pytest.approx(height) and width > 100)
    assert (short / chart, long / chart) == pytest.approx((57.5 / 914.4, 83.8 / 914.4))
    island = 60 / 83.8 * long
    assert len(homes) == 4
    assert all(math.dist(a.centre, b.centre) - island >= 5 * long for a, b in combinations(homes, 2))


@pytest.mark.parametrize("size", [Size(80, 80), Size(220, 190), Size(480, 230)])
def test_every_map_draws_without_a_fault(shipped, size):
    context = BuildContext(PACK, Options())
    for page in shipped.values():
        face = map_face(context, page.scenario, page.player_counts[-1], size, legend=size.width > 100)
        assert len(face.marks) > 10
    assert list(context.report) == []


def test_each_solo_card_has_its_own_rival_and_all_its_words():
    context = BuildContext(PACK, Options())
    cards = scenario_components(context)
    solos = {scenario.item: scenario.solo for scenario in PACK.scenarios}
    assert len(cards) == len({solo.rival.priorities for solo in solos.values()}) == 13
    for card in cards:
        solo, front, back = (
            solos[card.item],
            *(" ".join(" ".join(face.texts()).split()) for face in card.faces),
        )
        assert card.front.size == CARD_SIZES["jumbo"]
        assert all(words in front for words in (card.name, solo.story, str(solo.turns), "Solo,"))
        assert "not playtested" in front.lower()
        assert len(solo.difficulties) == 3
        parts = [*solo.rival.priorities, solo.rival.ties, *(row.text for row in solo.rival.die.rows)]
        parts = [words for part in parts for words in part.split(":pirate-flag:")]
        assert all(words in back for words in [*parts, *(rank.name for rank in solo.ranks)])
    assert list(context.report) == []


@pytest.mark.parametrize(
    ("ties", "code"),
    [("Nearest and dearest. " * 150, "text-overflow"), ("Nearest :no-such-icon:", "unknown-icon")],
)
def test_a_fault_on_a_solo_card_is_reported_at_its_words(tmp_path, ties, code):
    scenario = (
        "name: Calm\nsolo:\n  goal: Win.\n  turns: 9\n  rival:\n    name: Anne\n    priorities: [Sail.]\n"
    )
    files = {"scenarios/calm.yaml": f'{scenario}    ties: "{ties}"'}
    context = BuildContext(read_game(write_game(tmp_path, files))[0], Options())
    scenario_components(context)
    assert (code, 8) in [(found.code, found.line) for found in context.report]
