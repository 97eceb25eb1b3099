"""A card with its parts labelled."""

import random
from itertools import combinations

import pytest

from generator.books.diagrams.leaders import leaders, spread
from generator.geometry import MM, Box
from generator.layout.parts import Part
from tests.support.books import books_of, findings
from tests.support.pdf import pages

CARDS = "- {name: Kraken, cost: 7, hearts: 3, bite: 41, swim: 52, secret: hidden}\n- {name: Eel}"
LAYOUT = """
elements:
  - {text: "{{ card.name }}", y: %d, height: 8, align: center}
  - {text: "{{ card.cost }}", x: 48, y: 40, width: 8, height: 8}
  - {id: seal, x: 6, y: 25, width: 8, height: 8, fill: gold}
  - {x: 6, y: 55, width: 24, height: 6, row: [{for: n in range(card.hearts or 0), icon: hearts}]}
"""


def files(name_at=8):
    ignoring = "title: T\nignore: [unprinted-field]\n"
    return {"cards.yaml": CARDS, "layouts/default.yaml": LAYOUT % name_at, "game.yaml": ignoring}


def diagram(folder, labels, written):
    """The page's words, and the dot that each label's line ends in."""
    page = pages(books_of(folder, f'{{{{ card_parts("cards.kraken", {labels}) }}}}', written)["rules.pdf"])[1]
    words = {word["text"]: word for word in page.extract_words()}
    lines = [each["pts"] for each in page.curves if not each["fill"] and len(each["pts"]) in (4, 5)]

    def dot(label):
        word = words[label]
        y = (word["top"] + word["bottom"]) / 2
        ends = [(word["x0"], y), (word["x1"], y)]
        return min(lines, key=lambda line: min(abs(complex(*line[-1]) - complex(*end)) for end in ends))[0]

    return words, dot


def is_beside(point, word, within=3 * MM):
    box = Box(word["x0"], word["top"], word["x1"] - word["x0"], word["bottom"] - word["top"])
    return box.inset(-within).holds(*point)


@pytest.mark.parametrize("name_at", [8, 72])
def test_a_label_points_at_its_field_wherever_the_layout_puts_it(tmp_path, name_at):
    labels = {"name": "Title", "cost": "Price", "seal": "Seal", "hearts": "Lives"}
    words, dot = diagram(tmp_path, labels, files(name_at))
    assert is_beside(dot("Title"), words["Kraken"])
    assert is_beside(dot("Price"), words["7"])
    assert dot("Seal")[1] < dot("Price")[1] < dot("Lives")[1]


def test_stats_of_the_default_layout_are_found(tmp_path):
    words, dot = diagram(tmp_path, {"bite": "First", "swim": "Second"}, {"cards.yaml": CARDS})
    for label, own, other in (("First", "41", "52"), ("Second", "52", "41")):
        away = {
            key: abs(complex(*dot(label)) - complex(words[key]["x0"], words[key]["top"])) for key in words
        }
        assert away[own] < away[other]


@pytest.mark.parametrize(
    ("call", "code"),
    [
        ('"kraken", {"nmae": "x"}', "unknown-part"),
        ('"kraken", {"secret": "x"}', "unknown-part"),
        ('"eel", {"cost": "x"}', "unknown-part"),
        ('"kraken", {"cost": "x"}, back=true', "unknown-part"),
        ('"kraken", ["cost"]', "wrong-type"),
        ('"kraken", {}', "bad-value"),
        ('"kraken", {"cost": ":no-such-icon:"}', "unknown-icon"),
    ],
)
def test_a_mistake_is_placed_at_the_call(tmp_path, call, code):
    assert findings(tmp_path, f"Text.\n\n{{{{ card_parts({call}) }}}}", files()) == [(code, "rules.md", 3)]


@pytest.mark.parametrize("seed", range(20))
def test_lines_never_cross(seed):
    chance = random.Random(seed)
    cells = [Box(10 + 45 * x, 10 + 32 * y, chance.uniform(10, 38), 18) for x in range(3) for y in range(6)]
    parts = [Part(box, chance.random() < 0.5) for box in chance.sample(cells, chance.randint(2, 12))]
    for one, other in combinations(leaders(parts, cells, Box(0, 0, 150, 210)), 2):
        assert not any(a.overlaps(b) for a in one.boxes() for b in other.boxes())


def test_crowded_labels_spread_evenly_and_others_stay():
    assert spread([10, 10, 10, 80], [10, 10, 10, 10]) == [0, 10, 20, 80]


@pytest.mark.parametrize("keys", ["arc: top", "shadow: true, valign: top, align: center"])
def test_a_label_points_at_words_that_are_bent_or_cast_a_shadow(tmp_path, keys):
    cost = '{text: "{{ card.cost }}", y: 40, height: 8, align: center}'
    layout = f'elements: [{{text: "{{{{ card.name }}}}", y: 6, width: 50, height: 50, {keys}}}, {cost}]'
    words, dot = diagram(tmp_path, {"name": "Called"}, files() | {"layouts/default.yaml": layout})
    x, y = dot("Called")
    assert abs(x - words["7"]["x0"]) < 10 * MM and y < words["7"]["top"] - 20 * MM


def test_the_column_that_sorts_cards_into_kinds_is_a_part(tmp_path):
    cards = "\n".join(f"- {{name: N{n}, type: Ally, faction: {side}}}" for n, side in enumerate("ABAB"))
    assert findings(tmp_path, '{{ card_parts("n1", {"faction": "Side"}) }}', {"cards.yaml": cards}) == []
