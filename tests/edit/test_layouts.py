"""Edits to layouts: what they write, and what then prints."""

import random

import pytest
from PIL import Image

from generator.edit.change import Refusal
from generator.edit.layouts.describing import longest_card
from generator.geometry import MM
from generator.paint.pdf import faces_pdf
from generator.pipeline.proof import proof
from generator.read.bundled_layouts import bundled_themes
from tests.support.games import write_game
from tests.support.layout_edits import Designer
from tests.support.pdf import page_texts, pages, pixels

CARDS = """\
Name,Faction,Cost,Attack,Effect,Icon
Fox,Fire,2,3,It bites.,fox
Oak,Nature,5,7,Your other creatures have more health.,oak
"""
BY_HAND = """\
# Mine.
drawn_for: poker
elements:
  - {bleed: true, fill: parchment}
  - text: "{{ card.name }}"   # The top.
    x: 0.25in
    y: 10%
    width: 30
    height: 8 mm
  - {text: "{{ card.cost }}", right: 5, bottom: 6, width: 9, height: 9, rotate: 20}
  - {text: Wide, x: 6, right: 6, y: 20, height: 6}
  - rotate: 90
    margin: 20
    row:
      - {for: n in range(2), text: "{{ card.attack }}"}
      - {use: seal, width: 12}
"""
SEAL = "drawn_for: 24mm\nelements:\n  - {text: Seal, size: 14, y: 3, height: 12, width: 20}\n"


def themed(tmp_path, theme="default", more="", **files):
    return write_game(
        tmp_path, {"game.yaml": f"title: Wild\ntheme: {theme}\n{more}", "cards.csv": CARDS, **files}
    )


def by_hand(tmp_path, size="poker"):
    files = {"layouts/mine.yaml": BY_HAND, "layouts/seal.yaml": SEAL}
    return themed(tmp_path, more=f"decks:\n  cards: {{layout: mine, size: {size}}}\n", **files)


def printed(designer):
    return faces_pdf([designer.side.faces.side(designer.side.deck, designer.side.card, designer.back)])


def letters(designer):
    """Each letter in the PDF, with its place in mm."""
    found = pages(printed(designer))[0].chars
    return sorted((it["text"], it["x0"] / MM, it["top"] / MM) for it in found if it["text"].strip())


def boxes_outside(designer, key):
    def is_inside(element):
        return element and (element["key"] == key or is_inside(designer.elements.get(element["parent"])))

    return {
        name: pytest.approx(it["box"], abs=0.001)
        for name, it in designer.elements.items()
        if not is_inside(it)
    }


def every_face(game, **options):
    made = proof(game, with_books=False, **options)
    pdf = faces_pdf(face for component in made.components for face in component.faces)
    pictures = [pixels(pdf, page, 40).tobytes() for page in range(len(page_texts(pdf)))]
    return pictures, page_texts(pdf), [found.code for found in made.diagnostics]


@pytest.mark.parametrize("theme", [*bundled_themes(), "by hand"])
def test_an_element_prints_where_it_is_put_and_no_other_moves(tmp_path, theme):
    chance = random.Random(theme)
    size = chance.choice(["poker", "tarot", "mini"])
    is_own = theme == "by hand"
    designer = Designer(
        by_hand(tmp_path, "tarot")
        if is_own
        else themed(tmp_path, theme, f"decks:\n  cards: {{size: {size}}}")
    )
    texts = [name for name, it in designer.elements.items() if it["kind"] == "text" and name.endswith("#0")]
    for name in texts if is_own else chance.sample(texts, 1):
        before, by = letters(designer), [chance.choice([-1, 1]) * chance.uniform(1, 3) for _ in "xy"]
        marks = (placed.marks for placed in designer.side.placed if name.startswith(f"{placed.written.key}#"))
        own = [mark for drawn in marks for mark in drawn if hasattr(mark, "block")]
        designer.move(name, *by)
        after, moved = letters(designer), ""
        for letter, *place in before:
            shifted = [place[0] + by[0], place[1] + by[1]]
            if (letter, *(pytest.approx(it, abs=0.001) for it in place)) not in after:
                assert (letter, *(pytest.approx(it, abs=0.1) for it in shifted)) in after
                moved += letter
        assert sorted(moved.lower()) == sorted("".join("".join(it.block.plain.lower().split()) for it in own))
    for name in chance.sample(sorted(designer.elements), 2):
        element = designer.elements[name]
        others = boxes_outside(designer, element["key"])
        box = [length + chance.uniform(0.5, 3) for length in element["box"]]
        designer.do("place", name, dict(zip(("x", "y", "width", "height"), box, strict=True)))
        assert designer.elements[name]["box"] == pytest.approx(box, abs=0.05)
        assert {name: designer.elements[name]["box"] for name in others} == others


def test_a_written_length_changes_in_its_own_unit_and_no_other_byte_does(tmp_path):
    designer = Designer(game := by_hand(tmp_path))
    designer.move("Name", 6.35, 4.445)
    designer.do("place", "Name", {"height": 10.5})
    designer.move("Cost", -1.5, 2)
    designer.do("place", "Wide", {"width": 40})
    designer.move("Attack", 0, 2)
    expected = BY_HAND.replace("0.25in", "0.5in").replace("10%", "15%").replace("8 mm", "10.5 mm")
    expected = expected.replace("right: 5, bottom: 6", "right: 6.5, bottom: 4").replace(
        "right: 6,", "right: 17.5,"
    )
    assert (game / "layouts/mine.yaml").read_text() == expected.replace(
        'attack }}"}', 'attack }}", shift: 2 0}'
    )


@pytest.mark.parametrize("theme, deck", [("default", "{}"), ("fantasy", "{}"), ("kids", "{layout: scifi}")])
def test_making_a_bundled_layout_the_games_own_changes_nothing_else(tmp_path, theme, deck):
    more = f"decks:\n  cards: {deck}\n  drafts: {{layout: plain}}\n  chips: {{shape: round, size: 25mm}}\n"
    game = themed(tmp_path, theme, more, **{"drafts.csv": CARDS, "chips.csv": "name\nGold\n"})
    before, designer = every_face(game), Designer(game)
    name = designer.shown["file"]
    assert designer.shown["files"][name] == {"isNew": True, "isPattern": False, "decks": ["cards"]}
    assert "Effect" not in before[1][0], "it is guessed to be the text"
    designer.move("Icon", 2, 0)
    assert (game / name).read_text().splitlines()[1:] == [
        f"extends: bundled/{name[8:-5]}", "", "elements:", "  - {id: icon, shift: 2 0}",
    ]  # fmt: skip
    after = every_face(game)
    assert after[1:] == before[1:]
    assert [page for page, picture in enumerate(after[0]) if picture != before[0][page]] == [0, 2]
    designer.undo()
    assert not (game / name).exists() and every_face(game) == before


def test_another_theme_is_untouched_by_changes_to_the_first(tmp_path):
    game = themed(
        tmp_path,
        more="decks:\n  cards: {}\n  chips: {shape: round, size: 25mm}\n",
        **{"chips.csv": "name\nGold\n"},
    )
    before = [every_face(game, theme=theme) for theme in ("pirate", "fantasy")]
    Designer(game).move("Name", 0, 2)
    assert every_face(game, theme="pirate") == before[0]
    Designer(game, back=True).move("Words", 0, 2)
    Designer(game, "chips/gold").move("Name", 0, 2)
    assert every_face(game, theme="fantasy") == before[1]


def test_a_card_that_is_too_full_for_its_theme_still_prints_with_what_is_added(tmp_path):
    text = "Draw a card, then discard a card. " * 50
    game = themed(tmp_path, "kids", **{"cards.csv": f'name,attack,text\nFox,3,Bite.\nOak,77,"{text}"\n'})
    assert every_face(game)[2] == ["too-full-for-theme"]
    Designer(game).do("add", "text", "attack", "")
    _, texts, codes = every_face(game)
    assert "text-overflow" not in codes and texts[2].count("77") == 1 and "Attack" not in texts[2]
    with pytest.raises(Refusal, match="too full for the theme"):
        Designer(game, "cards/oak")
    Designer(game).do("place", "Name", {"width": 2})
    assert "text-overflow" in every_face(game)[2]


def ink_in(designer, name):
    """How many shades the picture has within an element's box."""
    x, y, width, height = designer.element(name)["box"]
    box = [round(10 * length) for length in (x + 1, y + 1, x + width - 1, y + height - 1)]
    return len(pixels(printed(designer)).crop(box).getcolors(10**6))


def test_what_is_moved_stays_in_sight_and_can_be_sent_back(tmp_path):
    designer = Designer(themed(tmp_path))
    assert designer.move("Icon", 1, 0).remark == ""
    # Out of the picture, which clips it, and onto the plate, which is drawn later.
    done = designer.do("place", "Icon", {"x": 7, "y": 74, "width": 8, "height": 8})
    assert "brought to the front" in done.remark and ink_in(designer, "Icon") > 5
    while "behind Words" not in designer.do("back", "Icon").remark:
        pass
    assert ink_in(designer, "Icon") == 1
    designer.do("front", "Icon")
    assert ink_in(designer, "Icon") > 5
    with pytest.raises(Refusal, match="nothing but"):
        designer.do("back", "Panel")


def test_an_element_with_no_id_is_given_one_to_be_behind(tmp_path):
    designer = Designer(game := by_hand(tmp_path))
    designer.do("add", "box", "", "")
    designer.do("place", "Box", {"x": 5, "y": 8, "width": 30, "height": 9})
    assert ink_in(designer, "Box") == 1
    designer.do("back", "Box")
    assert ink_in(designer, "Box") > 5
    designer.do("remove", "Box")
    assert (game / "layouts/mine.yaml").read_text() == BY_HAND.replace("8 mm\n", "8 mm\n    id: name\n")


def test_an_element_that_another_layout_changes_is_not_removed(tmp_path):
    game = by_hand(tmp_path)
    (game / "layouts/mine.yaml").write_text(BY_HAND + "  - {id: dot, shape: circle, width: 5}\n")
    (game / "layouts/other.yaml").write_text("extends: mine\nelements: [{id: dot, fill: red}]\n")
    with pytest.raises(Refusal, match=r"would break other\.yaml"):
        Designer(game).do("remove", "Dot")


def test_looks_print_as_they_are_set(tmp_path):
    designer = Designer(themed(tmp_path, "fantasy", "decks:\n  cards: {size: tarot}"))
    assert "came from a formula" in designer.do("style", "Name", "size", "15").remark
    for key, value in {"font": "Inter", "bold": "false", "color": "#ff0000", "align": "left"}.items():
        designer.do("style", "Name", key, value)
    letter = next(it for it in pages(printed(designer))[0].chars if it["text"] == "F")
    assert "Inter" in letter["fontname"] and "Bold" not in letter["fontname"]
    assert (letter["size"], letter["non_stroking_color"]) == (pytest.approx(15, abs=0.1), (1, 0, 0))
    assert letter["x0"] / MM < designer.element("Name")["box"][0] + 5


def test_a_field_with_an_element_of_its_own_is_no_stat_until_that_is_removed(tmp_path):
    more = "decks:\n  cards: {}\n  events: {}\n"
    designer = Designer(game := themed(tmp_path, more=more, **{"events.csv": "name\nRain\n"}))
    before = every_face(game)
    designer.do("add", "text", "attack", "")
    _, texts, _ = every_face(game)
    assert "Attack" not in texts[0] and texts[0].count("3") == 1 and texts[4] == "Rain"
    designer.do("remove", "Attack")
    assert every_face(game) == before and not any((game / "layouts").iterdir())


def test_content_is_changed_removed_and_brought_back(tmp_path):
    designer = Designer(themed(tmp_path))
    assert longest_card(designer.side, None) == "cards/oak"
    for words in ("{{ 6 * 7 }} {% x", "card.name", 'It: "is" #1'):
        designer.do("show", "Text", "", words)
        assert designer.element("Text")["content"] == {"fixed": words}
        assert words.partition(":")[0] in page_texts(printed(designer))[0]
    designer.do("show", "Text", "faction", "")
    designer.do("remove", "Name")
    assert "Fox" not in page_texts(printed(designer))[0]
    designer.do("reset", "Name")
    designer.do("reset", "Text")
    assert {"Fox", "bites."} <= set(page_texts(printed(designer))[0].split())


def test_a_picture_and_an_icon_are_added(tmp_path):
    (game := themed(tmp_path)).joinpath("art").mkdir()
    Image.new("RGB", (400, 400), "#00ff00").save(game / "art/seal.png")
    designer = Designer(game)
    designer.do("add", "image", "", *designer.shown["pictures"])
    assert pixels(printed(designer)).getpixel((317, 444)) == pytest.approx((0, 255, 0), abs=3)
    added = designer.do("add", "icon", "", "round-star").added
    designer.do("style", added, "color", "#0000ff")
    assert pixels(printed(designer)).getpixel((317, 444)) == (0, 0, 255)


def test_an_edition_that_is_mirrored_moves_the_way_that_it_is_dragged(tmp_path):
    game = themed(tmp_path, more="languages: [ar]\n")
    designer = Designer(game, lang="ar")
    x = designer.element("Cost")["box"][0]
    designer.move("Cost", -3, 0)
    assert designer.element("Cost")["box"][0] == pytest.approx(x - 3)
    assert "shift: 3 0" in (game / "layouts/default.yaml").read_text()


def test_what_would_break_the_layout_is_refused(tmp_path):
    designer = Designer(game := themed(tmp_path))
    for asked, reason in [
        (("style", "Name", "font", "Nope"), "no font 'Nope'"),
        (("style", "Name", "color", "{{ x }}"), "not a colour"),
        (("style", "Name", "size", "0"), "too small"),
        (("style", "Name", "use", "x"), "no 'use'"),
        (("show", "Icon", "", "no-such-thing"), "no icon"),
        (("show", "Name", "mana", ""), "no field 'mana'"),
        (("add", "image", "", "../x.png"), "outside|no picture|no image"),
        (("place", "Name", {"x": float("nan")}), "not a place"),
        (("place", "Name", {"width": 0}), "no size"),
    ]:
        with pytest.raises(Refusal, match=reason):
            designer.do(*asked)
    assert not (game / "layouts").exists()
