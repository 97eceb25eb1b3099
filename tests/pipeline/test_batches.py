"""Cards are laid out in batches, with the same result as one by one."""

import generator
from generator.components.cards import CardFaces
from tests.support.games import write_game

LAYOUT = """
elements:
  - {text: "{{ card.text }}", width: 20, height: 8, size: "{{ 12 / card.cost }}"}
  - {icon: "{{ card.sign }}", width: 5, height: 5}
"""
BACK = """elements: [{text: "{{ 1 / card.cost }} {{ card.name }}"}]"""


def test_mistakes_are_reported_as_they_are_card_by_card(tmp_path, monkeypatch):
    texts, signs = ("Row.", "word " * 200, ":no-such-icon:"), ("cat", "no-such-sign")
    rows = "".join(f"Oar {each},{texts[each % 3]},{signs[each % 2]},{each % 5}\n" for each in range(30))
    files = {"layouts/default.yaml": LAYOUT, "layouts/default-back.yaml": BACK}
    game = write_game(tmp_path, files | {"cards.csv": "name,text,sign,cost\n" + rows})
    in_batches = generator.check(game)
    assert {"text-overflow", "unknown-icon", "template-error"} <= {found.code for found in in_batches}
    monkeypatch.setattr(CardFaces, "prepare", lambda *_: 0)
    assert generator.check(game) == in_batches
