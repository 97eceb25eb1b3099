"""The options that say how a lone cards file is read, and a game made round one."""

import json

import pytest

import generator
from tests.support.commands import commit_all, pressgang
from tests.support.games import write_game
from tests.support.layouts import picture
from tests.support.pdf import fronts_pdf, pages
from tests.support.workbooks import xlsx

MARKET = [
    ["Nom", "Amount", "Effet", "Portrait"],
    ["Renard", 4, "<b>Piochez</b> une carte.", r"img\renard.png"],
]
OPTIONS = ("--sheet", "Marché", "--column", "count=Amount", "--size", "tarot", "--markup", "html")


@pytest.fixture
def book(tmp_path, monkeypatch):
    tabs = {"Marché": MARKET, "Bêtes": [["Name"], ["Loup"]]}
    monkeypatch.chdir(write_game(tmp_path, {"jeu.xlsx": xlsx(tabs), "img/renard.png": picture((900, 900))}))
    (tmp_path / "game/game.yaml").unlink()
    return "jeu.xlsx"


def cards_of(*arguments):
    output = pressgang("show", *arguments)
    return json.loads(output[output.index("{\n") :])["decks"][0]["cards"]


def test_every_command_that_reads_a_lone_file_takes_the_options(book, tmp_path):
    assert "(4 cards)" in pressgang("build", book, *OPTIONS, "--strict")
    assert "Found 1 note" in pressgang("check", book, *OPTIONS)
    assert [(card["count"], card["text"]) for card in cards_of(book, *OPTIONS)] == [(4, "Piochez une carte.")]
    pressgang("export", "pdf", book, *OPTIONS)
    commit_all(tmp_path / "game")
    for old in ("HEAD", "output/jeu/manifest.json"):
        assert "nothing has changed" in pressgang("diff", old, book, *OPTIONS)
    assert all(flag in pressgang("preview", "--help") for flag in OPTIONS[::2])


def test_python_callers_have_the_options_too(book):
    assert generator.load(book, sheet="Marché", column={"count": "Amount"}).decks[0].total == 4
    assert pages(fronts_pdf(generator.load(book).root / book, size="tarot"))[0].height == 4.75 * 72


@pytest.mark.parametrize(
    ("option", "said"), [(("--column", "Nom"), "FIELD=HEADING"), (("--size", "huge"), "huge")]
)
def test_a_wrong_option_is_refused(book, option, said):
    assert said in pressgang("build", book, *option, status=2)


def test_the_options_are_not_silently_lost_on_a_folder(tmp_path):
    game = write_game(tmp_path, {"cards.csv": "name\nA\n"})
    assert "game.yaml" in pressgang("check", game, "--size", "mini", status=2)


def test_init_writes_the_guesses_and_copies_the_art(book, tmp_path):
    game = tmp_path / "jeu"
    assert "name from 'Nom'" in pressgang("init", game, "--from", book, *OPTIONS)
    columns = generator.load(game).decks[0].settings.columns
    assert columns == {"name": "Nom", "text": "Effet", "art": "Portrait", "count": "Amount"}
    assert (game / book).read_bytes() == (tmp_path / "game" / book).read_bytes()
    assert (cards_of(game), generator.check(game)) == (cards_of(book, *OPTIONS), [])
    assert "nothing was written" in pressgang("init", game, "--from", book, status=2)


@pytest.mark.parametrize(
    "text",
    [
        '"Nom: #1",Ile,"[x], {y}"\nFox,2,Draw a card.\n',
        "2;Fox;Draw a card.\n3;Owl;Look at a hand.\n",
        "text\nHum.\n",
    ],
)
def test_init_beside_the_file_reads_it_as_before(tmp_path, text):
    (file := tmp_path / "my cards.csv").write_text(text)
    before = cards_of(file)
    pressgang("init", tmp_path, "--from", file)
    assert cards_of(tmp_path) == before


def test_init_from_a_file_that_cannot_be_read_writes_nothing(tmp_path):
    (file := tmp_path / "cards.xlsx").write_text("not a workbook")
    assert "damaged" in pressgang("init", tmp_path / "new", "--from", file, status=1)
    assert "does not exist" in pressgang("init", tmp_path / "new", "--from", "lost.csv", status=2)
    assert not (tmp_path / "new").exists()
