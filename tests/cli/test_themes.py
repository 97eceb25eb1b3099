"""`--theme`, `pressgang themes` and `pressgang layout`."""

import pytest

import generator
from generator.paths import SHIPPED_GAMES
from generator.read.bundled_layouts import bundled_themes
from tests.support.commands import edit, pressgang
from tests.support.games import write_game
from tests.support.pdf import fronts_pdf, page_texts, pages, pixels

THEMES = list(bundled_themes())
# Its text and type are found only by guessing.
CARDS = "Name,Kind,Effect,Power\nOwl,Bird,Look at a hand.,2\nFox,Beast,Take a card.,3\n"


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path, {"cards.csv": CARDS, "tokens.csv": "name\nWound\n"})


def themes_of(tmp_path, *arguments, status=0):
    """What the command printed, and the PDF."""
    said = pressgang("themes", *arguments, "-o", tmp_path / "out", status=status)
    return said, (tmp_path / "out/themes.pdf").read_bytes()


def lower_texts(pdf):
    return [text.lower() for text in page_texts(pdf)]


def test_the_option_prints_what_the_setting_does(game):
    plain, chosen = fronts_pdf(game), fronts_pdf(game, theme="Pirate")
    assert chosen != plain
    assert pixels(fronts_pdf(game / "cards.csv", theme="pirate"), dpi=50) == pixels(chosen, dpi=50)
    (game / "game.yaml").write_text("title: Test Game\ntheme: pirate\n")
    assert (fronts_pdf(game), fronts_pdf(game, theme="default")) == (chosen, plain)


@pytest.mark.parametrize(
    "command", ["build", "check", "show", "preview", "themes", "export png", "diff HEAD"]
)
def test_an_unknown_theme_is_refused_with_the_list(game, command):
    said = pressgang(*command.split(), game, "--theme", "pirat", status=2)
    assert "Did you mean 'pirate'" in said and all(name in said for name in THEMES)


def test_cards_may_still_name_the_colours_of_the_theme_that_is_overridden(tmp_path):
    files = {"game.yaml": "theme: own", "layouts/own.yaml": "palette: {moss: '#264'}"}
    game = write_game(tmp_path, {**files, "cards.yaml": "- {name: Owl, color: moss}"})
    assert generator.check(game, theme="plain") == []


@pytest.mark.parametrize("origin", [(), ("--from", "pirate-days")])
def test_init_writes_the_theme(tmp_path, origin):
    pressgang("init", tmp_path / "new", *origin, "--theme", "plain")
    assert generator.load(tmp_path / "new").settings.theme == "plain"
    assert [one for one in generator.check(tmp_path / "new", only="tokens") if one.severity == "error"] == []
    assert "no theme" in pressgang("init", tmp_path / "other", *origin, "--theme", "zyx", status=2)
    assert not (tmp_path / "other").exists()


def test_each_theme_has_a_line_and_a_page_with_fronts_a_back_and_a_token(game, tmp_path):
    said, pdf = themes_of(tmp_path, game)
    assert [line.split()[0] for line in said.splitlines()[: len(THEMES)]] == THEMES
    assert [text.split()[0] for text in page_texts(pdf)] == THEMES
    assert all(word in text for text in lower_texts(pdf) for word in ("owl", "fox", "game", "wound"))


def test_a_sample_is_shown_where_there_is_no_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said, pdf = themes_of(tmp_path)
    assert "sample deck" in said and "Error" not in said
    assert all("dragon" in text for text in lower_texts(pdf))


def test_the_few_cards_shown_cover_the_types(tmp_path):
    rows = [f"Card {number},Common" for number in range(60)] + ["Owl,Bird", "Fox,Beast"]
    game = write_game(tmp_path, {"cards.csv": "\n".join(["name,type", *rows])})
    (text,) = lower_texts(themes_of(tmp_path, game, "--theme", "plain")[1])
    assert "owl" in text and "fox" in text


def test_paper_ink_and_file_options_apply(game, tmp_path):
    options = (game / "cards.csv", "--theme", "pirate", "--paper", "letter", "--column", "name=Kind")
    full, low = (themes_of(tmp_path, *options, "--ink", ink)[1] for ink in ("full", "low"))
    assert sorted([pages(full)[0].width, pages(full)[0].height]) == [612, 792]
    light_in_full, light_in_low = (sum(pixels(pdf, dpi=20).convert("L").tobytes()) for pdf in (full, low))
    assert light_in_low > light_in_full
    assert "larger --paper" in pressgang("themes", game / "cards.csv", "--size", "250x250mm", status=2)


def test_a_game_with_layouts_of_its_own_is_shown_in_the_themes(tmp_path):
    own = "elements: [{text: Mine, margin: 9}]"
    files = {
        "game.yaml": "decks: {cards: {layout: own}}",
        "layouts/own.yaml": own,
        "layouts/default.yaml": own,
    }
    game = write_game(tmp_path, {**files, "cards.yaml": "- {name: Owl}\n- {name: Fox, layout: own}"})
    for text in lower_texts(themes_of(tmp_path, game, "--paper", "a3")[1])[1:]:
        assert "owl" in text and "fox" in text and "mine" not in text


def test_a_theme_that_fails_does_not_hide_the_rest(game, tmp_path):
    broken = "# Theme: Mine\nelements: [{text: '{{ card.lacking }}'}]"
    write_game(tmp_path, {"layouts/broken.yaml": broken})
    said, pdf = themes_of(tmp_path, game)
    assert said.count("Error at") == 1 and "lacking" in said
    assert ["lacking" in text for text in page_texts(pdf)] == [False] * len(THEMES) + [True]
    assert "Every theme" in themes_of(tmp_path, game, "--theme", "broken", status=1)[0]


def test_a_shipped_game_is_shown_without_a_fault(tmp_path):
    assert "Error" not in themes_of(tmp_path, SHIPPED_GAMES / "pirate-days", "--theme", "default")[0]


def test_layouts_are_listed():
    said = pressgang("layout")
    assert all(f"  {name} " in said for name in THEMES) and "token" in said


@pytest.mark.parametrize("name", [*THEMES, "token"])
def test_a_copy_builds_the_same_pages(game, tmp_path, name):
    def built():
        files = generator.build(game, tmp_path / "out", theme=name if name in THEMES else None)
        return [file.read_bytes() for file in files]

    before = built()
    assert "pressgang preview" in pressgang("layout", name, game)
    assert (game / f"layouts/{name}.yaml").is_file() and built() == before


def test_an_edited_copy_is_used_and_never_overwritten(game):
    pressgang("layout", "plain", game / "cards.csv")
    assert sorted(path.name for path in (game / "layouts").iterdir())[:1] == ["plain-back.yaml"]
    edit(game / "layouts/plain.yaml", "\nelements:\n", "\nelements:\n  - {text: Draft, margin: 9}\n")
    assert "Draft" in page_texts(fronts_pdf(game, theme="plain"))[0]
    assert "nothing was written" in pressgang("layout", "plain", game, status=2)
    assert "Draft" in (game / "layouts/plain.yaml").read_text()


def test_a_companion_that_the_game_has_is_kept(game, tmp_path):
    write_game(tmp_path, {"layouts/plain-back.yml": "elements: []"})
    assert "Kept your" in pressgang("layout", "plain", game)
    assert not (game / "layouts/plain-back.yaml").exists()


def test_a_wrong_layout_or_place_writes_nothing(game, tmp_path):
    assert "Did you mean 'plain'" in pressgang("layout", "plian", game, status=2)
    (tmp_path / "elsewhere").mkdir()
    (game / "layouts").symlink_to(tmp_path / "elsewhere")
    assert "leads out" in pressgang("layout", "plain", game, status=2)
    assert list((tmp_path / "elsewhere").iterdir()) == []
