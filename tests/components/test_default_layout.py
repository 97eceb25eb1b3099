"""The default layout on spreadsheets that were not written for it."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import generator
from tests.support.games import write_game
from tests.support.layouts import picture
from tests.support.pdf import fronts_pdf, page_texts, pages, pixels, words
from tests.support.workbooks import xlsx

RED = picture((900, 900), "red")


def lone(folder, content, name="cards.csv", **files):
    return write_game(folder, {name: content, **files}) / name


def serious(path, **options):
    return [found for found in generator.check(path, **options) if found.severity != "note"]


@pytest.mark.parametrize("text", ["Grow.", ""])
def test_a_column_keeps_one_place_on_every_card(tmp_path, text):
    pdf = fronts_pdf(
        lone(
            tmp_path, f'name,age,traits,text\nOak,9,Tall,Grow.\nElm,7,"Tall, shady and old",{text}\nAsh,3,,\n'
        )
    )
    oak, elm, ash = (words(pdf, page) for page in range(3))
    assert oak["Traits:"]["x0"] == elm["Traits:"]["x0"]
    assert oak["Age"]["top"] == elm["Age"]["top"] == ash["Age"]["top"]


def test_long_words_in_stats_get_wider_places(tmp_path):
    file = lone(
        tmp_path, "name,level,school,duration,range,text\nSpark,1,Transmutation,Instantaneous,Touch,Go.\n"
    )
    assert serious(file) == []
    assert words(fronts_pdf(file))["Transmutation"]["size"] >= 8


WORD = st.sampled_from(
    ["a", "2", "12", "draw", "Transmutation", "Instantaneous", "Donaudampfschifffahrt", "WWWWWW"]
)
PHRASE = st.lists(WORD, min_size=1, max_size=3).map(" ".join)


@settings(max_examples=40)
@given(
    standard=st.fixed_dictionaries(
        {}, optional=dict.fromkeys(("name", "cost", "score", "type", "flavor"), PHRASE)
    ),
    stats=st.lists(PHRASE, max_size=12),
    text=st.lists(WORD, min_size=1, max_size=25).map(" ".join),
    icon=st.sampled_from(["", "cat"]),
    size=st.sampled_from(["poker", "bridge", "88 x 63 mm"]),
)
def test_ordinary_content_is_rearranged_and_printed_whole(
    tmp_path_factory, standard, stats, text, icon, size
):
    fields = {
        "text": text,
        **standard,
        **{f"stat {letter}": one for letter, one in zip("abcdefghijkl", stats, strict=False)},
    }
    file = lone(
        tmp_path_factory.mktemp("full"), f"{','.join(fields)},icon\n{','.join(fields.values())},{icon}\n"
    )
    assert serious(file, size=size, column=["name=" + "name" * ("name" in fields)]) == []
    pdf = fronts_pdf(file, size=size)
    # In the order drawn: read line by line, a cost may come between the two lines of a name.
    printed = "".join(letter["text"] for letter in pages(pdf)[0].chars).replace(" ", "")
    assert [value for value in fields.values() if value.replace(" ", "") not in printed] == []
    assert min(letter["size"] for letter in pages(pdf)[0].chars) >= 5.99


def test_a_word_wider_than_the_card_is_broken(tmp_path):
    address = "example.org?" + "abcd_fghij" * 9
    assert address in page_texts(fronts_pdf(lone(tmp_path, f"name,link\nA,{address}\n")))[0].replace(" ", "")


def test_text_that_no_arrangement_fits_is_offered_a_larger_size(tmp_path):
    file = lone(tmp_path, f"name,text\nA,{'word ' * 480}\n")
    [found] = serious(file)
    assert (found.code, found.line, "6 pt" in found.message, "--size" in found.hint) == (
        "text-overflow",
        2,
        True,
        True,
    )
    assert serious(file, size="jumbo") == []


def test_guessed_columns_take_the_standard_places(tmp_path):
    guessed = fronts_pdf(lone(tmp_path, "Name,Kosten,Typ,Effekt\nFuchs,2,Tier,Ziehe eine Karte.\n"))
    assert guessed == fronts_pdf(lone(tmp_path, "name,cost,type,text\nFuchs,2,Tier,Ziehe eine Karte.\n"))


def test_a_columns_own_heading_works_in_look_ups_and_layouts(tmp_path):
    layout = 'elements: [{text: "{{ card.nom }} {{ card.effet }} {{ card.id }} {{ card.text }}", margin: 5}]'
    cards = (
        "Nom,Quantité,ID,Effet\nRenard,2,12,Un de {{ Quantité }}.\nLoup,1,12,Voir {{ cards.renard.Nom }}.\n"
    )
    game = write_game(tmp_path, {"cards.csv": cards, "layouts/default.yaml": layout})
    assert serious(game) == []
    assert page_texts(fronts_pdf(game)) == [
        "Renard Un de 2. 12 Un de 2.",
        "Loup Voir Renard. 12 Voir Renard.",
    ]


def test_a_tabs_name_is_printed_and_open_to_layouts(tmp_path):
    tabs = {name: [["Name", "Type"], ["Strike", "Blow"]] for name in ("Monk", "Blows", "Sheet3")}
    file = lone(tmp_path, xlsx(tabs), "cards.xlsx")
    assert page_texts(fronts_pdf(file)) == ["Strike Monk · Blow", "Strike Blow", "Strike Blow"]
    write_game(tmp_path, {"layouts/default.yaml": 'elements: [{text: "{{ card.pg_sheet }}", margin: 5}]'})
    assert page_texts(fronts_pdf(file)) == list(tabs)


def test_a_back_column_is_words_or_a_picture_for_the_back(tmp_path):
    file = lone(tmp_path, "name,Back\nOak,Forest\n")
    assert (page_texts(fronts_pdf(file)), page_texts(fronts_pdf(file, back=True))) == (["Oak"], ["Forest"])
    file = lone(tmp_path, "name,Back\nOak,b.png\n", **{"b.png": RED})
    assert pixels(fronts_pdf(file, back=True)).getpixel((300, 300)) == (255, 0, 0)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        (r"img\Fox.PNG", "img/fox.png"),
        (r"C:\Users\Sam\Game\img\fox.png", "img/fox.png"),
        ("my-game/img/fox.png", "img/fox.png"),
        ("../img/fox.png", "img/fox.png"),
        ("fox.png", "pictures/beasts/fox.png"),
        ("img/épée.png", unicodedata.normalize("NFD", "img/épée.png")),
    ],
)
def test_art_is_found_however_its_path_was_written(tmp_path, typed, kept):
    file = lone(tmp_path, f"name,portrait\nFox,{typed}\n", **{kept: RED})
    assert serious(file) == []
    assert pixels(fronts_pdf(file)).getpixel((317, 300)) == (255, 0, 0)


def test_a_picture_is_never_chosen_between_two_of_one_name(tmp_path):
    file = lone(tmp_path, "name,art\nFox,fox.png\n", **{"a/fox.png": RED, "b/fox.png": RED})
    assert [found.code for found in serious(file)] == ["unknown-image"]


@pytest.mark.parametrize(
    ("heading", "value", "slip"),
    [
        ("Image", "undrawn{}.png", "unknown-image"),
        ("Icon", "glyph{}", "unknown-icon"),
        ("Color", "Clan{}", "bad-value"),
        ("Layout", "frame{}", "unknown-layout"),
        ("Text", "Gain :glyph{}:", "unknown-icon"),
        ("Text", "Gain {{{{GLYPH{}}}}}", "unknown-lookup"),
    ],
)
def test_another_tools_names_are_printed_as_words_and_a_slip_is_an_error(tmp_path, heading, value, slip):
    rows = [f"A,{value.format(number)}\n" for number in range(3)]
    file = lone(tmp_path, f"name,{heading}\n{''.join(rows)}")
    assert [(found.code, found.severity) for found in serious(file)] == [("printed-as-words", "warning")]
    assert value.format(2) in page_texts(fronts_pdf(file))[2]
    file = lone(tmp_path, f"name,{heading}\n{rows[0]}")
    assert [found.code for found in serious(file)] == [slip if heading == "Image" else "printed-as-words"]
    game = write_game(tmp_path, {"game.yaml": "title: Woods"})
    assert [found.code for found in serious(game)] == [slip]


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("badgr.png,Dig.", "unknown-image"),
        ("badger2.png,Dig.", "printed-as-words"),
        ("{{ pic badger }},Dig.", "printed-as-words"),
        (",Gain :seagul:.", "unknown-icon"),
        (",Gain :scout:.", "printed-as-words"),
        (",Gain :heart:.", "printed-as-words"),
        (",Pay {{ powr_level }}.", "unknown-lookup"),
        (",See {{ name #7 }}.", "printed-as-words"),
    ],
)
def test_a_lone_file_is_stopped_only_by_a_misspelling(tmp_path, row, code):
    file = lone(
        tmp_path, f"name,power level,art,text\nCub,1,badger.png,\nBadger,2,{row}\n", **{"badger.png": RED}
    )
    assert {found.code for found in serious(file)} == {code}


def test_a_misspelling_that_was_filled_down_is_still_an_error(tmp_path):
    assert {found.code for found in serious(lone(tmp_path, "name,icon\n" + "A,seagul\n" * 4))} == {
        "unknown-icon"
    }


@pytest.mark.parametrize("heading", ["Rules", "Text,Rules", "Stats", "Tab", "Card", "Shape", "Strip", "Deck"])
def test_a_heading_may_be_a_word_that_the_layout_uses(tmp_path, heading):
    file = lone(tmp_path, f"Name,{heading}\nScout,{'Hide.,' * heading.count(',')}Go far.\n")
    assert serious(file) == []
    assert "Go far." in page_texts(fronts_pdf(file))[0]


def test_among_another_tools_tags_a_cards_own_field_is_still_filled_in(tmp_path):
    file = lone(tmp_path, "name,cost,text\nScout,2,{{ name }} pays {{GOLD}} or {{COST}}.\n")
    [found] = serious(file)
    assert found.message.endswith("{{GOLD}} and {{COST}}.")
    assert "Scout pays {{GOLD}} or {{COST}}." in page_texts(fronts_pdf(file))[0]


def test_a_cards_number_is_filled_in_among_another_tools_braces(tmp_path):
    file = lone(tmp_path, "name,text\nCub,{{GLYPH}} No. {{ pg_number }}\n")
    assert "{{GLYPH}} No. 1" in page_texts(fronts_pdf(file))[0]
