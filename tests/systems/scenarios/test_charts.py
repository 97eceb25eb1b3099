"""Every number of players gets a chart that can be read, on handouts and in the booklet."""

import math
import re

import pytest

import generator
from generator.faces.face import Shape, Text
from generator.geometry import MM, Size
from generator.geometry.outlines import bounds
from generator.layout.context import BuildContext
from generator.model.options import Options
from generator.paths import SHIPPED_GAMES
from generator.systems.scenarios.charts.whole_map import map_face
from generator.systems.scenarios.maps.plans import specs_for
from generator.systems.scenarios.model.content import content_of
from generator.systems.scenarios.pages.assembly import scenario_pages
from tests.support.books import books_of, findings, page_texts
from tests.support.games import write_game

GAME = """
title: Isles
table:
  size: 90 x 90 cm
  pieces:
    home: {size: 60mm, role: home, look: land}
    buoy: {size: 40mm}
"""
RING = "{kind: buoy, count: 6, arrange: ring, spacing: about 8cm%s}"


def isles(most=4, rules=1, homes="players", ring=RING % ""):
    scenario = f"""name: Isles
players: {{min: 2, max: {most}}}
map:
  pieces: [{ring}, {{kind: home, count: {homes}}}]
  distances: [{{from: home, to: home, gap: 21cm or more}}]
rules:
""" + "".join(f"  - Rule{number} {'says a thing or two ' * 8}\n" for number in range(rules))
    return {"game.yaml": GAME, "scenarios/isles.yaml": scenario}


def charted(page):
    """Whom each chart on a page is for. Each must give both distances."""
    # Pdfium can miss the digit that opens a legend, and then the number of homes tells.
    titles = re.findall(r"([0-9–]*) players, 90 × 90 cm(?: 6 buoys ([0-9]) homes)?", page)
    found = [players or homes for players, homes in titles]
    assert page.count("≥ 21cm") == page.count("≈ 8cm") == len(found)
    return sorted(found)


@pytest.mark.needs_pango
@pytest.mark.parametrize(
    ("files", "options", "pages"),
    [
        (isles(), {}, [["2", "3", "4"]]),
        (isles(rules=24), {}, [["4"], ["2", "3"]]),
        (isles(most=6), {}, [["4"], ["2", "3", "5", "6"]]),
        (isles(most=6), {"players": 3}, [["3"]]),
        (isles(most=6, homes="{2-4: 2, 5-6: 3}"), {}, [["2–4", "5–6"]]),
    ],
    ids=["room", "long text", "many", "one asked for", "alike"],
)
def test_a_handout_has_each_chart_once_under_its_text_or_on_its_back(tmp_path, files, options, pages):
    pdf = books_of(tmp_path, None, files, **options)["handouts/isles.pdf"]
    assert [charted(page) for page in page_texts(pdf)] == pages


@pytest.mark.needs_pango
def test_charts_follow_text_that_takes_two_pages(tmp_path):
    files = isles(most=6, rules=45)
    files["scenarios/isles.yaml"] += "pages: 3\n"
    pages = page_texts(books_of(tmp_path, None, files)["handouts/isles.pdf"])
    assert [charted(page) for page in pages] == [["4"], [], ["2", "3", "5", "6"]]
    assert "Rule44" in pages[1]


@pytest.mark.needs_pango
def test_a_games_own_template_loses_no_chart(tmp_path):
    files = isles() | {"book/scenario.html": "<h1>{{ title }}</h1>{{ map }}"}
    pages = page_texts(books_of(tmp_path, None, files)["handouts/isles.pdf"])
    assert [charted(page) for page in pages] == [["4"], ["2", "3"]]


@pytest.mark.needs_pango
@pytest.mark.parametrize("rules", [1, 12])
def test_the_booklet_has_them_all_however_full_its_pages(tmp_path, rules):
    files = books_of(tmp_path, "{{ scenario('isles') }}\n\nAfterword.", isles(6, rules), only=["rules"])
    pages = page_texts(files["rules.pdf"])
    assert sorted(who for page in pages for who in charted(page)) == ["2", "3", "4", "5", "6"]
    assert not charted(next(page for page in pages if "Afterword." in page))


@pytest.mark.needs_pango
@pytest.mark.parametrize(
    ("kept", "here", "there"), [(0, "4", "2356"), (2, "234", "56"), (3, "2345", "6"), (9, "23456", "")]
)
def test_charts_that_are_put_off_are_printed_later_and_referred_to(tmp_path, kept, here, there):
    rules = f"{{{{ scenario('isles', charts={kept}) }}}}\n\n# Atlas\n\n{{{{ more_charts() }}}}"
    pages = page_texts(books_of(tmp_path, rules, isles(6), only=["rules"])["rules.pdf"])
    atlas = max(index for index, page in enumerate(pages) if "Atlas" in page)
    assert sorted(who for page in pages[:atlas] for who in charted(page)) == list(here)
    assert sorted(who for page in pages[atlas:] for who in charted(page)) == list(there)
    assert (f"players (page {atlas + 1})" in " ".join(pages)) == bool(there)


@pytest.mark.parametrize(("kept", "code"), [("1", "broken-link"), ("-1", "bad-value"), ("'a'", "bad-value")])
def test_no_chart_is_put_off_and_lost(tmp_path, kept, code):
    rules = f"{{{{ scenario('isles', charts={kept}) }}}}"
    assert findings(tmp_path, rules, isles(6), only=["rules"]) == [(code, "rules.md", 1)]


@pytest.mark.needs_pango
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_three_charts_of_an_oblong_table_share_one_page(tmp_path, paper):
    files = isles(5) | {"game.yaml": GAME.replace("90 x 90", "135 x 90")}
    rules = "{{ scenario('isles', charts=0) }}\n\n{{ page_break() }}\n\n{{ more_charts() }}"
    pages = page_texts(books_of(tmp_path, rules, files, only=["rules"], paper=paper)["rules.pdf"])
    assert [count for page in pages if (count := page.count("≥ 21cm"))] == [1, 3]


def test_a_distance_between_opposite_homes_goes_round_the_course():
    game = generator.load(SHIPPED_GAMES / "pirates-scenarios")
    race = next(each for each in content_of(game).scenarios if each.id == "pirates_race")
    face = map_face(BuildContext(game, Options()), race, 2, Size(170, 170), legend=False)
    lines = [mark.outline for mark in face.marks if isinstance(mark, Shape) and mark.stroke and not mark.fill]
    (bent,) = (line for line in lines if [segment[0] for segment in line] == ["m", "l", "l"])
    assert math.dist(bent[1][1:], (85, 85)) > 60


def test_the_smallest_chart_of_each_shipped_table_labels_all_its_distances():
    game = generator.load(SHIPPED_GAMES / "pirates-scenarios")
    context = BuildContext(game, Options())
    for page in scenario_pages(context):
        specs = specs_for(game, page.scenario, 2)
        face = map_face(context, page.scenario, 2, Size(58 * MM * max(len(specs), 1), 58 * MM), legend=False)
        wanted = [limit.gap.symbol for spec in specs for limit in spec.limits if limit.gap.symbol]
        wanted += [reach.written.within for spec in specs for reach in spec.reach_areas]
        labels = [mark.block.plain for mark in face.walk() if isinstance(mark, Text)]
        assert all(labels.count(symbol) >= wanted.count(symbol) for symbol in wanted), page.id


def chart_of(folder, files):
    game = generator.load(write_game(folder, {"cards.yaml": "- name: A", **files}))
    return map_face(BuildContext(game, Options()), content_of(game).scenarios[0], 3, Size(300, 300), False)


@pytest.mark.parametrize(("course", "sign"), [("clockwise", 1), ("anticlockwise", -1)])
def test_a_course_points_its_way_round_and_has_a_flag_for_each_home(tmp_path, course, sign):
    face = chart_of(tmp_path, isles(ring=RING % f", course: {course}"))
    shapes = [mark for mark in face.marks if isinstance(mark, Shape)]
    heads = [each.outline for each in shapes if len(each.outline) == 4 and str(each.fill) == "#1d6670"]
    assert len(heads) == 6
    for (_, x, y), (_, *left), (_, *right), _ in heads:
        across, down = x - (left[0] + right[0]) / 2, y - (left[1] + right[1]) / 2
        assert math.copysign(1, (x - 150) * down - (y - 150) * across) == sign
    white = [bounds(each.outline) for each in shapes if str(each.fill) == "#ffffff"]
    assert sum(box.width == pytest.approx(box.height * 4 / 3) for box in white) == 3


def test_a_course_needs_a_ring(tmp_path):
    files = isles(ring="{kind: buoy, count: 6, course: clockwise}")
    assert findings(tmp_path, None, files) == [("bad-arrangement", "scenarios/isles.yaml", 4)]
