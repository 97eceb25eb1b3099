import json

from generator.diagnostics import Span, error, note, warning
from generator.diagnostics.formats import render, summary


def test_text_underlines_the_value(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cards.csv").write_bytes("name,count\r\n海賊,lots\r\n".encode("utf-16"))
    found = error("wrong-type", Span("cards.csv", 2, 4, 4, cell="B2"), "Not a number.", "Write one.")
    assert render([found]).splitlines() == [
        "cards.csv:2:4: error[wrong-type]: Not a number. (cell B2)",
        "  2 | 海賊,lots",
        "    |      ^^^^",
        "    hint: Write one.",
    ]


def test_a_long_line_is_cut_around_the_value(tmp_path):
    path = tmp_path / "cards.csv"
    path.write_text(f"{'a' * 500},HERE,{'b' * 500}")
    _, line, underline = render([error("x", Span(str(path), 1, 502, 4), "M")]).splitlines()
    assert (line.index("HERE"), len(line) < 110) == (underline.index("^^^^"), True)


def test_a_games_text_cannot_steer_the_terminal_or_github(tmp_path):
    found = warning("x", Span("a,b:c.yaml", 3, 2, 5), "100%\n::error::\x1b[2J", "Hint.")
    assert "\x1b" not in render([found])
    assert "\x1b[1;33m" in render([found], color=True)
    [line] = render([found], "github").splitlines()
    assert line.startswith("::warning file=a%2Cb%3Ac.yaml,line=3,col=2,endColumn=6,title=x::100%25%0A::error")


def test_json_adds_the_sheet_of_a_workbook():
    found = note("x", Span("cards.xlsx", 5, 3, sheet="Crew"), "M", "H")
    plain = {"code": "x", "severity": "note", "file": "cards.xlsx", "line": 5, "column": 3, "sheet": "Crew"}
    assert json.loads(render([found], "json")) == {
        "format": 1,
        "diagnostics": [plain | {"message": "M", "hint": "H"}],
    }
    assert render([found], "github").startswith("::notice file=cards.xlsx,line=5")


def test_a_flood_of_one_code_is_cut_short_in_text_only():
    flood = [error("x", Span("absent", line), "M") for line in range(1, 131)]
    assert render(flood).endswith("And 30 more of x; --format json lists them all.")
    assert summary([*flood, warning("y", Span("absent"), "M")]) == "130 errors and 1 warning"
