"""The default layout reads a deck as a whole: its kinds, its compositions and its sizes."""

import pytest

import generator
from generator.faces.face import Shape
from generator.geometry import MM
from generator.geometry.outlines import bounds
from generator.pipeline.proof import proof
from tests.support.games import write_game
from tests.support.pdf import fronts_pdf, page_texts, pixels, words

SIDES = "name,faction,type,text\nA,Elves,Unit,Go.\nB,Orcs,Unit,Go.\nC,Elves,Spell,Go.\nD,Bots,Unit,Go.\n"


def lone(folder, content):
    return write_game(folder, {"cards.csv": content}) / "cards.csv"


def colors(path, **options):
    """The colour of each card's frame."""
    pdf = fronts_pdf(path, **options)
    return [pixels(pdf, page).getpixel((33, 500)) for page in range(len(page_texts(pdf)))]


def marks(path, **options):
    """The small shape on each card's type line."""
    return [
        next(mark for mark in each.front.marks if type(mark) is Shape and bounds(mark.outline).width < 4 * MM)
        for each in proof(path, **options).components
    ]


def same_as(values):
    return [values.index(value) for value in values]


def test_a_faction_outranks_the_type_and_gives_a_colour_and_a_mark(tmp_path):
    file = lone(tmp_path, SIDES)
    assert same_as(colors(file)) == same_as([mark.outline for mark in marks(file)]) == [0, 1, 0, 3]
    assert page_texts(fronts_pdf(file))[1] == "B Orcs · Unit Go."


def test_twelve_kinds_have_twelve_marks_that_show_in_low_ink(tmp_path):
    found = marks(lone(tmp_path, "name,type\n" + "".join(f"C{n},Kind{n}\n" for n in range(12))), ink="low")
    assert len({mark.outline for mark in found}) == 12
    assert all(min(mark.fill[:3]) < 0.5 for mark in found)


def test_kinds_named_as_colours_get_them(tmp_path):
    red, green, blue = colors(lone(tmp_path, "name,suit\nA,Rouge\nB,Green\nC,Water\n"))
    assert [color.index(max(color)) for color in (red, green, blue)] == [0, 1, 2]


def test_a_column_with_an_unknown_heading_keeps_its_label(tmp_path):
    file = lone(tmp_path, "name,target,text\nA,Self,Go.\nB,Foe,Go.\nC,Foe,Go.\nD,Self,Go.\n")
    assert (same_as(colors(file)), page_texts(fronts_pdf(file))[0]) == ([0, 1, 1, 0], "A Target: Self Go.")


def test_the_designer_can_choose_the_column_and_the_colours(tmp_path):
    settings = "decks: {cards: {color_by: %s}}\npalette: {spell: lime}"
    game = write_game(tmp_path, {"cards.csv": SIDES, "game.yaml": settings % "Type"})
    assert (same_as(colors(game)), colors(game)[2]) == ([0, 0, 2, 0], (0, 255, 0))
    write_game(tmp_path, {"game.yaml": settings % "none"})
    assert len(set(colors(game))) == 1
    write_game(tmp_path, {"game.yaml": settings % "factoin"})
    [found] = [each for each in generator.check(game) if each.severity == "error"]
    assert (found.line, found.hint) == (1, "Did you mean 'faction'?")


def test_a_kind_looks_the_same_in_every_deck(tmp_path):
    other = "name,faction\nE,Bots\nF,Ants\n"
    game = write_game(
        tmp_path, {"cards.csv": SIDES, "more.csv": other, "game.yaml": "decks: {cards: {}, more: {}}"}
    )
    assert same_as(colors(game)) == [0, 1, 0, 3, 3, 5]


def test_sizes_agree_and_only_the_longest_card_shrinks(tmp_path):
    lengths = [*range(14, 33), 60]
    rows = "".join(f"Card{'x' * (n % 5)} {n},Start {'word ' * n}\n" for n in lengths)
    pdf = fronts_pdf(lone(tmp_path, f"name,text\n{rows}"))
    *usual, longest = (words(pdf, page)["Start"]["size"] for page in range(len(lengths)))
    assert len(set(usual)) == 1
    assert longest < usual[0]
    assert len({words(pdf, page)[str(n)]["size"] for page, n in enumerate(lengths)}) == 1


def test_a_short_card_among_walls_of_text_is_set_large(tmp_path):
    pdf = fronts_pdf(lone(tmp_path, f"name,text\nA,Start {'word ' * 190}\nB,Start now.\n"))
    assert words(pdf, 0)["Start"]["size"] < 11 < words(pdf, 1)["Start"]["size"]


def test_a_small_edit_changes_one_card(tmp_path):
    def fronts(text):
        pdf = fronts_pdf(lone(tmp_path, f"name,text\nA,{text}\nB,Draw a card.\nC,\n"))
        return [pixels(pdf, page).tobytes() for page in (1, 2)]

    assert fronts("Go.") == fronts("Draw two cards, and give one of them to the player on your left.")


def test_numbers_stand_where_a_fanned_hand_shows_them(tmp_path):
    found = words(fronts_pdf(lone(tmp_path, "name,cost,score,attack,health,text\nFox,1,2,3,4,Go.\n")))
    assert all(found[number]["x1"] < 15 * MM for number in "1234")
    assert [found[number]["top"] for number in "1234"] == sorted(found[number]["top"] for number in "1234")


def test_a_wide_card_has_its_picture_beside_its_words(tmp_path):
    found = words(fronts_pdf(lone(tmp_path, "name,icon,text\nFox,cat,Pounce.\n"), size="88x63mm"))
    assert found["Fox"]["x1"] < 46 * MM < found["Pounce."]["x0"]


def test_serial_numbers_and_addresses_are_small_print(tmp_path):
    rows = "".join(f"C{n},{n + 70},https://example.org/{n},Go.\n" for n in range(5))
    found = words(fronts_pdf(lone(tmp_path, f"name,index,link,text\n{rows}")))
    assert found["70"]["size"] == found["https://example.org/0"]["size"] == pytest.approx(6)
    assert found["Go."]["size"] >= 11


@pytest.mark.parametrize("change", ["if: false", 'text: "{{ card.type }}"'])
def test_a_layout_that_takes_over_the_type_line_still_prints_the_faction(tmp_path, change):
    layout = f"extends: default\nelements: [{{id: type, {change}}}]"
    game = write_game(tmp_path, {"cards.csv": SIDES, "layouts/default.yaml": layout})
    assert "Faction Orcs" in page_texts(fronts_pdf(game))[1]


def test_same_size_works_in_a_layout_of_ones_own(tmp_path):
    layout = 'elements: [{text: "{{ card.name }}", size: 40, margin: 5, wrap: false, same_size: name}]'
    game = write_game(tmp_path, {"cards.csv": "name\nOx\nHippopotamus\n", "layouts/default.yaml": layout})
    pdf = fronts_pdf(game)
    assert 20 < words(pdf, 0)["Ox"]["size"] == words(pdf, 1)["Hippopotamus"]["size"] < 40


def test_a_mistake_on_a_card_that_is_not_selected_stops_nothing(tmp_path):
    game = write_game(tmp_path, {"cards.yaml": "- {name: A, icon: cat}\n- {name: Longer, icon: catt}"})
    assert generator.check(game, select="card.name == 'A'") == []


def test_working_columns_and_a_word_on_every_card_are_small_print(tmp_path):
    rows = "".join(
        f"C{n},active,Slug {n},{f'https://example.org/{n}' if n else 'todo'},1,Go.\n" for n in range(12)
    )
    found = words(fronts_pdf(lone(tmp_path, f"name,status,url path,link,power,text\n{rows}")))
    assert [round(found[word]["size"]) for word in ("active", "Slug", "todo")] == [6, 6, 6]
    assert found["1"]["size"] > 11


def test_the_first_of_a_numbered_list_is_not_the_kind(tmp_path):
    rows = "".join(f"C{n},{['Stealth', 'Lore'][n % 2]},Skill{n}\n" for n in range(6))
    assert len(set(colors(lone(tmp_path, f"name,skill1,skill2\n{rows}")))) == 1


def test_a_number_keeps_its_place_among_long_and_short_cards(tmp_path):
    rows = "".join(f"C{n},1,2,3,{'word ' * (90 if n % 2 else 1)}\n" for n in range(6))
    pdf = fronts_pdf(lone(tmp_path, f"name,attack,armor,health,text\n{rows}"))
    assert words(pdf, 0)["Health"]["x0"] == words(pdf, 1)["Health"]["x0"] > 30 * MM


def test_a_name_beside_one_badge_stays_in_the_middle(tmp_path):
    found = words(fronts_pdf(lone(tmp_path, "name,cost,text\nFox,1,Go.\n")))
    assert (found["Fox"]["x0"] + found["Fox"]["x1"]) / 2 == pytest.approx(63.5 * MM / 2, abs=MM)
    assert found["Fox"]["top"] > found["1"]["bottom"]


def test_one_card_with_words_leaves_the_others_their_large_figures(tmp_path):
    rows = "".join(f"C{n},{n + 200},Fast{n},\n" for n in range(10))
    pdf = fronts_pdf(lone(tmp_path, f"name,damage,speed,text\n{rows}Last,1,Slow,Go.\n"))
    assert words(pdf)["200"]["size"] >= 26


def test_many_stats_are_tiles_on_every_card_and_their_last_row_is_full(tmp_path):
    head = "name,row1,row2,row3,row4,clip size,health,no. targets,damage,following state,text"
    rows = "A,1,1,0,0,3,99,1,1,WEAPON CHOICE,Go.\nB,1,1,0,0,2,99,3,1,PLAY,Go.\n"
    assert not any("·" in text for text in page_texts(fronts_pdf(lone(tmp_path, f"{head}\n{rows}"))))
    found = words(fronts_pdf(lone(tmp_path, "name,a,b,c,d,e,text\nFox,va,vb,vc,vd,ve,Go.\n")))
    assert found["ve"]["x0"] - found["vd"]["x0"] > 1.4 * (found["vb"]["x0"] - found["va"]["x0"])


def test_an_address_that_changes_style_part_way_still_fits(tmp_path):
    rows = "".join(f"C{n},https://example.org/{'m' * n}**bold**end\n" for n in range(26, 36))
    assert [
        it.code for it in generator.check(lone(tmp_path, f"name,link\n{rows}")) if it.severity != "note"
    ] == []
