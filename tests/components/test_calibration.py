"""The calibration sheet, read as its own instructions say."""

import math

import pytest
from click.testing import CliRunner

from generator.cli.main import main
from generator.geometry import INCH, MM
from tests.support.paper import hinge_of, read_pages, swung
from tests.support.pdf import page_texts, pages


def calibration(tmp_path, *options):
    result = CliRunner().invoke(main, ["calibrate", "-o", str(tmp_path), *options])
    assert result.exit_code == 0, result.output
    assert str(tmp_path / "calibration.pdf") in result.output
    return (tmp_path / "calibration.pdf").read_bytes()


def middles(page, length):
    return [
        ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)
        for a, b in page.lines
        if math.dist(a, b) == pytest.approx(length * MM, abs=0.01)
    ]


def grid_centres(page):
    """Only at its centre do two of a grid's lines share a middle."""
    points = [(round(x, 2), round(y, 2)) for x, y in middles(page, 20)]
    return {point for point in points if points.count(point) == 2}


def readings(pdf, backs, drift):
    """Where each cross shows on its grid, in mm, if the printer moves the back by `drift`."""
    front, back = read_pages(pdf)
    crosses = [swung(cross, *hinge_of(front, backs))[:2] for cross in middles(front, 32)]
    found = []
    for x, y in grid_centres(back):
        centre = (x + drift[0] * MM, y + drift[1] * MM)
        cross = min(crosses, key=lambda cross: math.dist(cross, centre))
        found.append(tuple(round((cross[axis] - centre[axis]) / MM, 1) for axis in (0, 1)))
    return found


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_reading_is_the_offset_that_cancels_the_drift(tmp_path, paper, backs):
    drift = (2, -1.5)
    assert readings(calibration(tmp_path, "--paper", paper), backs, drift) == [(-2, 1.5)] * 5
    assert readings(calibration(tmp_path, "--paper", paper, "--offset=-2,1.5"), backs, drift) == [(0, 0)] * 5


def test_the_grid_counts_rightwards_and_downwards(tmp_path):
    back = pages(calibration(tmp_path))[1]
    x, y = back.width / 2, back.height / 2
    near = back.crop((x - 20 * MM, y - 20 * MM, x + 20 * MM, y + 20 * MM)).extract_words()
    fives = [
        ((w["x0"] + w["x1"]) / 2 - x, (w["top"] + w["bottom"]) / 2 - y) for w in near if w["text"] == "+5"
    ]
    assert [round(fives[0][1] / MM), round(fives[1][0] / MM)] == [5, 5]


def test_its_rulers_are_true(tmp_path):
    front, _ = read_pages(calibration(tmp_path))
    assert (len(middles(front, 150)), len(middles(front, 6 * INCH / MM))) == (2, 1)


def test_it_names_the_options_as_they_are_typed(tmp_path):
    back = page_texts(calibration(tmp_path))[1]
    assert "--offset X,Y" in back
    assert "--backs short-edge" in back


@pytest.mark.parametrize("options", [["--paper", "100x148mm"], ["--paper", "foolscap"], ["--offset", "1"]])
def test_wrong_usage_writes_nothing(tmp_path, options):
    result = CliRunner().invoke(main, ["calibrate", "-o", str(tmp_path), *options])
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert "fault of its own" not in result.output
