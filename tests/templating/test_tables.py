import json

import pytest

import generator
from generator.pipeline.proof import proof
from tests.support.books import inside_text
from tests.support.commands import edit, pressgang
from tests.support.games import write_game
from tests.support.pango import skip_without_pango
from tests.support.pdf import fronts_pdf, page_texts
from tests.support.workbooks import ods, xlsx

ROWS = [
    ["Faction", "Color", "Count", "Origin"],
    ["Sea Wolves", "navy", "many", "North"],
    ["Crown", "red", 2, "South"],
]
CSV = "\n".join(",".join(map(str, row)) for row in ROWS)
RECORDS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]
IGNORED = "ignore: [unprinted-field]"
CARDS = "- {name: A, faction: Sea Wolves}\n- {name: B, faction: crown}\n- {name: C}"


def game_of(folder, text, files=None, table="{}", name="game"):
    own = {
        "game.yaml": f"decks: {{cards: {{layout: own}}}}\ntables:\n  factions: {table}\n{IGNORED}",
        "cards.yaml": CARDS,
        "layouts/own.yaml": f"elements: [{{text: {json.dumps(f'={text}')}, margin: 6}}]",
    }
    return write_game(folder, own | (files or {"factions.csv": CSV}), name)


@pytest.mark.parametrize(
    "files",
    [
        {"factions.csv": CSV},
        {"factions.json": json.dumps(RECORDS)},
        {
            "factions.yaml": json.dumps(
                {row[0]: dict(zip(ROWS[0][1:], row[1:], strict=True)) for row in ROWS[1:]}
            )
        },
        {"factions.xlsx": xlsx({"Sheet1": ROWS})},
        {"factions.ods": ods({"Sheet1": ROWS})},
    ],
    ids=lambda files: next(iter(files)),
)
def test_any_source_gives_rows_by_name_or_id_with_their_own_headings(tmp_path, files):
    text = "{% set f = factions[card.faction] %}{{ f.name }} {{ f.color }} {{ f.count }} {{ f.origin }}"
    game = game_of(tmp_path, text, files)
    assert generator.check(game) == []
    assert page_texts(fronts_pdf(game)) == ["=Sea Wolves navy many North", "=Crown red 2 South", "="]


def test_rows_may_be_keyed_by_numbers_and_signs(tmp_path):
    text = "{{ factions[1].word }} {{ factions[-1].word }} {{ factions['+1'].word }} "
    text += "{{ (factions | last).level + 1 }}"
    game = game_of(tmp_path, text, {"factions.csv": "level,word\n-1,low\n+1,up\n1,one\n2,two"})
    assert page_texts(fronts_pdf(game))[0] == "=one low up 3"


def test_a_column_called_id_tells_rows_of_one_name_apart(tmp_path):
    game = game_of(
        tmp_path, "{{ factions.b2.hue }}", {"factions.csv": "id,name,hue\nb1,Band,red\nb2,Band,blue"}
    )
    assert page_texts(fronts_pdf(game))[0] == "=blue"


@pytest.mark.parametrize("table", ["{source: all.xlsx, sheet: factions}", "{source: all.xlsx}"])
def test_a_tab_that_is_a_table_is_not_printed(tmp_path, table):
    cards = [
        ["Name", "Faction", "Text"],
        ["Gunner", "Crown", "{{ factions[faction].text }} {{ factions.crown.name }}"],
    ]
    book = xlsx({"Crew": cards, "Factions": [["Name", "Text"], ["Crown", "Order first."]]})
    settings = f"decks: {{cards: {{source: all.xlsx}}}}\ntables: {{factions: {table}}}"
    made = proof(write_game(tmp_path, {"game.yaml": settings, "all.xlsx": book}))
    assert (made.diagnostics, [each.name for each in made.components]) == ([], ["Gunner"])
    assert "Order first. Crown" in made.components[0].front.texts()


@pytest.mark.parametrize(
    ("text", "files", "code", "file", "words"),
    [
        ("{{ factions.crown.colr }}", None, "unknown-lookup", "own.yaml", "has no column 'colr'"),
        ("{{ factions.crown.icon }}", None, "unknown-lookup", "own.yaml", "has no column 'icon'"),
        ("{{ factions.crwn }}", None, "unknown-lookup", "own.yaml", "no row 'crwn'"),
        (
            "{{ factions[card.faction] }}",
            {"factions.csv": "name\nCrown"},
            "unknown-lookup",
            "cards.yaml",
            "no row",
        ),
        (
            "",
            {"factions.csv": "name,hue\nCrown,red\ncrown,blue"},
            "duplicate-id",
            "factions.csv",
            "on line 2",
        ),
        (
            "{{ factions.crown }}",
            {"_.txt": ""},
            "missing-file",
            "game.yaml",
            "The table 'factions' has no file",
        ),
        ("", {"factions.yaml": "words"}, "wrong-type", "factions.yaml", "A table must be a list of rows"),
    ],
)
def test_mistakes(tmp_path, text, files, code, file, words):
    (found,) = generator.check(game_of(tmp_path, text, files))
    assert (found.code, found.file.endswith(file), words in found.message) == (code, True, True)


def test_a_table_cannot_have_the_id_of_a_deck(tmp_path):
    game = write_game(tmp_path, {"game.yaml": "tables: {cards: {}}", "cards.yaml": CARDS})
    assert [each.code for each in generator.check(game)] == ["duplicate-id"]


def test_show_and_diff_know_tables(tmp_path):
    old, new = (game_of(tmp_path, "{{ factions[card.faction].color }}", name=name) for name in ("old", "new"))
    (table,) = json.loads(pressgang("show", old))["tables"]
    assert table["rows"][1] == {
        "id": "crown",
        "name": "Crown",
        "faction": "Crown",
        "color": "red",
        "count": "2",
        "origin": "South",
    }
    edit(new / "factions.csv", "red", "gold")
    changes = json.loads(pressgang("diff", old, new, "--format", "json"))
    assert [item in json.dumps(changes) for item in ("factions/crown", "cards/b", "cards/a")] == [
        True,
        True,
        False,
    ]


def test_the_rules_see_tables(tmp_path):
    skip_without_pango()
    rules = "{% for f in factions %}{{ f.faction }}, {% endfor %}{{ factions['Sea Wolves'].count }}."
    files = {"game.yaml": "tables: {factions: {}}", "factions.csv": CSV}
    assert "Sea Wolves, Crown, many." in inside_text(tmp_path, rules, files)


def test_a_row_that_is_sought_by_another_column_says_how_to_allow_that(tmp_path):
    files = {"factions.csv": "Color,Faction\nnavy,Sea Wolves\nred,crown\n"}
    look_up = "{{ factions[card.faction].color }}"
    assert "columns: {name: Faction}" in generator.check(game_of(tmp_path, look_up, files))[0].hint
    mended = game_of(tmp_path, look_up, files, "{columns: {name: Faction}}")
    assert page_texts(fronts_pdf(mended))[:2] == ["=navy", "=red"]
