"""Tokens of mixed sizes, read back from their sheets."""

import math
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from generator.geometry import MM, PAPERS, Size
from tests.sheets.test_registration import assert_backs_meet_fronts
from tests.support.paper import marked_component
from tests.support.sheets import printed_pages

GAP = 6.35 * MM - 0.01


def tokens(*kinds):
    """Each kind is a width in mm, a count and a shape."""
    return [
        marked_component(number, Size(width * MM, width * MM), count, shape=shape)
        for number, (width, count, shape) in enumerate(kinds, start=1)
    ]


def room_between(one, other, is_round):
    """From cut line to cut line. A square is tried along its sides, and a disc from its centre."""
    disc, rest = sorted((one, other), key=lambda face: not is_round[face.number])
    (x, y), box = disc.box.centre, rest.box
    if is_round[rest.number]:
        return math.dist((x, y), box.centre) - (disc.box.width + box.width) / 2
    if is_round[disc.number]:
        nearest = min(max(x, box.x), box.right), min(max(y, box.y), box.bottom)
        return math.dist((x, y), nearest) - disc.box.width / 2
    return max(abs(x - box.centre[0]), abs(y - box.centre[1])) - (disc.box.width + box.width) / 2


def part_with_straight_cuts(boxes):
    if len(boxes) < 2:
        return True
    for start, end in (("x", "right"), ("y", "bottom")):
        for cut in {getattr(box, end) + 0.01 for box in boxes}:
            before = [box for box in boxes if getattr(box, end) < cut]
            after = [box for box in boxes if getattr(box, start) > cut]
            if after and len(before) + len(after) == len(boxes):
                return part_with_straight_cuts(before) and part_with_straight_cuts(after)
    return False


@pytest.mark.parametrize("backs", ["long-edge", "short-edge", "fold"])
@pytest.mark.parametrize("seed", range(6))
def test_any_mix_keeps_its_bleed_and_its_backs(seed, backs):
    random = Random(seed)
    kinds = [(random.randint(45, 85), random.randint(4, 13), "round")]
    for _ in range(random.randint(1, 3)):
        kinds.append((random.randint(10, 40), random.randint(1, 20), random.choice(["round", "square"])))
    paper = PAPERS[random.choice(["a4", "letter"])]
    pages = printed_pages(tokens(*kinds), paper=paper, backs=backs)
    is_round = {number: shape == "round" for number, (_, _, shape) in enumerate(kinds, start=1)}
    printed = Counter(front.number for page in pages for front in page.fronts)
    assert printed == {number: count for number, (_, count, _) in enumerate(kinds, start=1)}
    step = 1 if backs == "fold" else 2
    for front_page, back_page in zip(pages[::step], pages[step - 1 :: step], strict=True):
        assert_backs_meet_fronts(front_page, back_page, backs, {number: number for number in printed})
        assert all(room_between(*pair, is_round) > GAP for pair in combinations(front_page.fronts, 2))


def test_small_tokens_fill_the_room_beside_large_ones_and_straight_cuts_part_them():
    (page,) = printed_pages(tokens((70, 6, "round"), (19, 30, "round")), backs="none")
    assert part_with_straight_cuts([front.box for front in page.fronts])


def test_long_pieces_are_turned_to_save_a_sheet():
    pages = printed_pages([marked_component(1, Size(120 * MM, 190 * MM), 2, shape="square")])
    assert_backs_meet_fronts(*pages, "long-edge", {1: 1})


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
def test_the_corners_between_round_tokens_are_used_to_save_a_sheet(backs):
    front_page, back_page = printed_pages(tokens((60, 12, "round"), (19, 6, "round")), backs=backs)
    assert not part_with_straight_cuts([front.box for front in front_page.fronts])
    assert all(room_between(*pair, {1: True, 2: True}) > GAP for pair in combinations(front_page.fronts, 2))
    assert_backs_meet_fronts(front_page, back_page, backs, {1: 1, 2: 2})


@pytest.mark.parametrize(
    "kinds", [[(60, 12, "round"), (19, 20, "round")], [(60, 12, "square"), (19, 6, "hex")]]
)
def test_corners_stay_empty_where_they_save_nothing_or_have_no_room(kinds):
    pages = printed_pages(tokens(*kinds), backs="none")
    assert len(pages) == 2
    assert all(part_with_straight_cuts([front.box for front in page.fronts]) for page in pages)
