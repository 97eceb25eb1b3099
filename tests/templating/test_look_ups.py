import pytest

from tests.support.games import write_game
from tests.support.layouts import faults
from tests.support.pdf import fronts_pdf, page_texts


def test_text_follows_its_own_fields_and_other_cards(tmp_path):
    cards = """
        - {name: Sea Chest, score: +2, text: "Worth {{ score }}."}
        - name: Key
          text: "{{ cards.sea_chest.name }} is worth {{ cards.sea_chest.score }} in {{ game.title }}."
    """
    chest, key = page_texts(fronts_pdf(write_game(tmp_path, {"cards.yaml": cards})))
    assert "Worth +2." in chest
    assert "Sea Chest is worth +2 in Test Game." in key


@pytest.mark.parametrize(
    ("look_up", "code"),
    [
        ("scroe", "unknown-lookup"),
        ("cards.kye.score", "unknown-card"),
        ("cards.map.score", "unknown-lookup"),
        ("7 * 7", "unknown-lookup"),
        ("name.__class__", "unknown-lookup"),
        ("game", "unknown-lookup"),
        ("text", "lookup-cycle"),
    ],
)
def test_a_faulty_look_up_is_named_at_its_field(tmp_path, look_up, code):
    cards = f'- name: Key\n  score: 1\n  text: "See {{{{ {look_up} }}}}."\n- name: Map\n'
    assert faults(write_game(tmp_path, {"cards.yaml": cards})) == [(code, "cards.yaml", 3)]


def test_statements_in_content_are_only_text(tmp_path):
    game = write_game(tmp_path, {"cards.yaml": '- {name: Key, text: "{% if x %}a{% endif %}"}'})
    assert "{% if x %}a{% endif %}" in page_texts(fronts_pdf(game))[0]


def test_look_ups_that_multiply_are_refused(tmp_path):
    steps = "".join(f'  _f{n}: x\n  f{n}: "{f"{{{{ f{n + 1} }}}}" * 9}"\n' for n in range(12))
    game = write_game(tmp_path, {"cards.yaml": f"- name: Bomb\n{steps}  f12: lol\n"})
    assert "limit-exceeded" in {code for code, *_ in faults(game)}
