import pytest

from generator.geometry import MM
from tests.support.games import write_game
from tests.support.layouts import drawn, faults, in_mm, layout_game
from tests.support.pdf import fronts_pdf, page_texts, pages, pixels, words

SIZE = "size: 60 x 90 mm"
RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def boxes(tmp_path, elements, cards="- {name: Cannon}"):
    page = pages(drawn(tmp_path, f"elements: {elements}", cards, SIZE))[0]
    return [in_mm(shape) for shape in page.rects + page.curves]


@pytest.mark.parametrize(
    ("keys", "box"),
    [
        ("", (0, 0, 60, 90)),
        ("x: 5, y: 1in, width: 50%, height: 72pt", (5, 25.4, 35, 50.8)),
        ("right: 5, bottom: 10, width: 1cm, height: 10", (45, 70, 55, 80)),
        ("x: 5, right: 15", (5, 0, 45, 90)),
        ("width: 20, height: 30", (20, 30, 40, 60)),
        ("margin: 1 2 3 4", (4, 1, 58, 87)),
        ("y: 0, height: 10, bleed: true", (-3.2, -3.2, 63.2, 10)),
        ("width: 20, height: 40, rotate: 90", (10, 35, 50, 55)),
    ],
)
def test_boxes(tmp_path, keys, box):
    assert boxes(tmp_path, f"[{{fill: red, {keys}}}]") == [box]


def test_a_row_shares_its_width(tmp_path):
    row = "[{gap: 3, row: [{fill: red, width: 9}, {fill: red}, {fill: red, grow: 2}]}]"
    assert [(left, right) for left, _, right, _ in boxes(tmp_path, row)] == [(0, 9), (12, 27), (30, 60)]


def test_a_column_closes_up_where_a_card_lacks_something(tmp_path):
    lacking = "{text: '{{ card.type }}', height: 30, fill: blue}, {if: card.text, height: 9}"
    column = f"[{{column: [{lacking}, {{fill: red}}]}}]"
    assert boxes(tmp_path, column) == [(0, 0, 60, 90)]


def test_a_loop_fills_a_grid_from_a_list_or_from_a_cell_with_commas(tmp_path):
    grid = "[{height: 40, y: 0, columns: 2, row: [{for: tag in card.tags, fill: red}]}]"
    expected = [(0, 0, 30, 20), (30, 0, 60, 20), (0, 20, 30, 40)]
    assert boxes(tmp_path / "list", grid, "- {name: A, tags: [a, b, c]}") == expected
    assert boxes(tmp_path / "cell", grid, "- {name: A, tags: 'a, b, c'}") == expected


def test_an_auto_height_follows_the_text(tmp_path):
    text = "{text: '{{ card.text }}', height: auto, size: 10, line_height: 1.44}"
    column = f"[{{margin: 5, column: [{text}, {{fill: red}}]}}]"
    assert boxes(tmp_path, column, '- {name: A, text: "one\\ntwo\\nthree"}')[0][1] == round(5 + 43.2 / MM, 1)


def test_no_in_a_spreadsheet_is_false(tmp_path):
    assert boxes(tmp_path, "[{if: card.rare, fill: red}]", "- {name: A, rare: No}") == []


def test_gradients_opacity_and_clips(tmp_path):
    layout = """
        elements:
          - {y: 0, height: 30, fill: [red, blue], gradient: 0}
          - {y: 30, height: 10, fill: blue, opacity: 50%}
          - {y: 40, height: 10, fill: [red, red 0%], gradient: 0}
          - {y: 50, height: 40, shape: circle, clip: true, group: [{fill: blue}]}
    """
    image = pixels(drawn(tmp_path, layout, "- {name: A}", SIZE))
    for place, color in {
        (1, 100): RED,
        (598, 100): BLUE,
        (300, 350): (127, 127, 255),
        (1, 450): RED,
        (598, 450): WHITE,
        (300, 700): BLUE,
        (110, 510): WHITE,
    }.items():
        assert image.getpixel(place) == pytest.approx(color, abs=6), place


def test_a_shared_back_keeps_its_gradient_and_opacity(tmp_path):
    layout = "elements: [{fill: [red, blue], gradient: 0, opacity: 0.5}]"
    image = pixels(drawn(tmp_path, layout, "- {name: A}\n- {name: B}", SIZE), page=1)
    assert image.getpixel((1, 100)) == pytest.approx((255, 127, 127), abs=6)


def test_a_layout_changes_its_parent_by_id_palette_and_style(tmp_path):
    parent = """
        palette: {sail: red}
        styles: {shout: {style: title, size: 20}}
        elements:
          - {fill: sail, y: 0, height: 4}
          - {margin: 5, column: [{id: top, text: Old, style: shout}, {id: foot, text: Gone}]}
    """
    child = """
        extends: parent
        palette: {sail: blue}
        styles: {shout: {size: 14}}
        elements: [{id: top, text: New}, {id: foot, if: false}, {text: Added, margin: 6}]
    """
    pdf = drawn(tmp_path, child, layouts__parent_yaml=parent)
    assert set(words(pdf)) == {"New", "Added"}
    assert (round(words(pdf)["New"]["size"]), words(pdf)["New"]["fontname"][7:]) == (14, "Alegreya-Bold")
    assert pixels(pdf).getpixel((20, 20)) == BLUE


def test_equal_numbers_typed_differently_do_not_share_a_face(tmp_path):
    cards = "- {name: A, score: 2}\n- {name: A, score: +2}\n- {name: A, score: 2.0}\n- {name: A, score: 02}"
    layout = "elements: [{text: '{{ card.score }}', margin: 5}]"
    assert page_texts(drawn(tmp_path, layout, cards)) == ["2", "+2", "2.0", "02"]


def test_a_card_may_have_its_own_layout_and_back(tmp_path):
    cards = "- {name: A}\n- {name: B, layout: other, back_layout: other}"
    game = layout_game(
        tmp_path, "extends: default", cards, layouts__other_yaml="elements: [{text: X, margin: 5}]"
    )
    assert page_texts(fronts_pdf(game)) == ["A", "X"]
    assert page_texts(fronts_pdf(game, back=True)) == ["Test", "X"]


EVERYTHING = """
    - name: Fire Drake
      text: Deal **two** damage.
      score: +2
      cost: 007
      type: Dragon
      icon: sea-dragon
      flavor: Warm.
      color: firebrick
      back_text: Beasts
      Hit Points: 1.10
      effect: Everything that it touches is burnt.
      notes: private
      origin: house
      _draft: private
"""


@pytest.mark.parametrize("layout", ["default", "plain", "pirate"])
@pytest.mark.parametrize(
    "deck", ["size: poker", "size: mini", "size: jumbo", "size: square", "landscape: true"]
)
def test_bundled_layouts_print_every_field_but_the_private_ones(tmp_path, layout, deck):
    settings = f"decks: {{cards: {{layout: {layout}, {deck}}}}}"
    game = write_game(tmp_path, {"game.yaml": settings, "cards.yaml": EVERYTHING})
    assert faults(game) == []
    (front,) = page_texts(fronts_pdf(game))
    for printed in (
        "Fire Drake",
        "Deal two damage.",
        "+2",
        "007",
        "Dragon",
        "Warm.",
        "Hit Points 1.10",
        "Effect: Every",
    ):
        assert printed in front
    assert "private" not in front and "house" not in front
    assert page_texts(fronts_pdf(game, back=True)) == ["Beasts"]


def test_zeros_are_values_too(tmp_path):
    game = write_game(tmp_path, {"cards.csv": "name,score,cost,color,back_text\n0,0,0,000000,0"})
    assert page_texts(fronts_pdf(game)) + page_texts(fronts_pdf(game, back=True)) == ["0 0 0", "0"]
    assert pixels(fronts_pdf(game)).getpixel((5, 400)) == (0, 0, 0)


def test_a_layout_may_read_a_coin_set_and_treat_a_number_as_text(tmp_path):
    text = "{{ coins.gold.name }} {{ card.name.upper() }} {{ '7' in card.name }}"
    layout = f'elements: [{{text: "{text}", margin: 5}}]'
    coins = "- {id: gold, name: Hoard, coins: {1: 2}}"
    game = layout_game(tmp_path, layout, "- {name: 7}", coins_yaml=coins)
    assert page_texts(fronts_pdf(game, only="cards")) == ["Hoard 7 True"]


def test_lists_and_mappings_print_as_words(tmp_path):
    cards = "- {name: A, tags: [fast, 007], moves: [{bite: 2, range: near}, {claw: 3, range: far}]}"
    layout = 'elements: [{text: "Is {{ card.tags }}. {{ card.moves | plain }}", margin: 5}]'
    assert page_texts(drawn(tmp_path, layout, cards)) == [
        "Is fast, 007. bite: 2, range: near; claw: 3, range: far"
    ]


def test_an_empty_field_repeats_nothing_and_colours_nothing(tmp_path):
    layout = """
        elements:
          - {fill: "{{ card.side | lighten }}"}
          - {text: "{{ card.name }}", margin: 5, color: "{{ card.side | readable }}"}
          - {margin: 20, column: [{for: n in range(card.hearts), text: x}]}
    """
    cards = "- {name: A, side: white, hearts: 2}\n- {name: B}"
    assert page_texts(drawn(tmp_path, layout, cards)) == ["A x x", "B"]


def test_a_name_alone_fills_the_default_card(tmp_path):
    name = "What is the one thing that you should never say at a wedding, and to whom? " * 3
    (page,) = pages(fronts_pdf(write_game(tmp_path, {"cards.yaml": f"- name: {name}"})))
    assert min(letter["size"] for letter in page.chars) > 11
    assert page.chars[-1]["bottom"] > page.height * 0.7
