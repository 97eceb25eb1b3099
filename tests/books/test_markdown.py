"""Where plain Markdown would lose or change what an author typed."""

import pytest

from tests.support.books import findings, inside_text, proof_of

pytestmark = pytest.mark.needs_pango

TABLE = "Text.\n\n| Roll | Result |\n|---|---|\n"


def test_the_stars_of_a_sum_are_printed(tmp_path):
    printed = inside_text(tmp_path, "Score 2*3*4, or 2*players and 3*rounds, *at* **once**.")
    assert "Score 2*3*4, or 2*players and 3*rounds, at once." in printed


def test_a_cell_past_the_last_heading_is_an_error(tmp_path):
    assert findings(tmp_path, f"{TABLE}| 1 | Hit | or miss |") == [("stray-cell", "rules.md", 5)]


def test_rows_that_lose_nothing_pass(tmp_path):
    rows = "| 1 | Hit \\| miss |\n2 | Hit\n| 3 |\n| 4 | Hit | |\n\n> | a | b |\n> |---|---|\n> | 5 | Hit |"
    assert findings(tmp_path, TABLE + rows) == []


def test_front_matter_is_left_out(tmp_path):
    printed = inside_text(tmp_path, "---\nauthor: Somebody\ntags:\n  - draft\n---\n\nDraw one.")
    assert "Draw one." in printed
    assert "Somebody" not in printed


def test_a_heading_id_is_explained(tmp_path):
    (found,) = proof_of(tmp_path, "# Scoring {#score}").diagnostics
    assert "starts a comment" in found.hint
