"""Which column is which field."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import generator
from generator.read.columns.vocabulary import LANGUAGES
from tests.support.games import write_game
from tests.support.reading import names, places, read, read_deck, read_with_summary

HEADINGS = {
    "English": "Monster Name,Card Quantity,Effect,Portrait,Category,Mana Cost,Lore",
    "German": "Name,Anzahl,Regeltext,Bild,Typ,Kosten,Zitat",
    "German compounds": "Kartenname,Kartenanzahl,Kartentext,Bilddatei,Art,Preis,Flavourtext",
    "French": "Nom de la carte,Nombre,Effet,Illustration,Type,Coût,Texte d'ambiance",
    "Spanish": "Nombre,Cantidad,Efecto,Imagen,Tipo,Coste,Ambientación",
    "Italian": "Nome,Quantità,Testo,Immagine,Tipo,Costo,Citazione",
    "Portuguese": "NOME,QTD,DESCRIÇÃO,IMAGEM,TIPO,CUSTO,CITAÇÃO",
    "Dutch": "Naam,Aantal kaarten,Tekst,Afbeelding,Soort,Kosten,Sfeertekst",
    "Polish": "Nazwa karty,Ilosc,Opis,Grafika,Rodzaj,Koszt,Cytat",
    "Czech": "Název,Počet,Efekt,Obrázek,Druh,Cena,Citát",
    "Russian": "Название карты,Кол-во,Эффект,Картинка,Тип,Стоимость,Художественный текст",
    "Japanese": "カード名,枚数,効果,イラスト,種類,コスト,フレーバーテキスト",
    "Chinese": "卡牌名称,数量,效果,图片,类型,费用,背景故事",
}
FOX = {"name": "Fox", "count": 3, "text": "Draw a card.", "art": "fox.png", "type": "Beast", "cost": "2"}
FOX |= {"flavor": "Sly as ever."}


@pytest.mark.parametrize("language", HEADINGS)
def test_the_usual_headings_are_known(tmp_path, language):
    text = f"{HEADINGS[language]}\n{','.join(map(str, FOX.values()))}\n"
    cards, problems, summary = read_with_summary(tmp_path, "cards.csv", text)
    assert (cards, problems) == ([{"id": "fox", **FOX}], [])
    assert summary.startswith("Read 3 cards")
    assert f"count from '{HEADINGS[language].split(',')[1]}'" in summary


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_word_for_a_name_or_a_count_is_believed(tmp_path, language):
    words = LANGUAGES[language]
    for heading in words["count"].split():
        assert read_deck(tmp_path, "cards.csv", f"name,{heading}\nOak,4\n")[0][0]["count"] == 4, heading
    for heading in words["name"].split():
        assert names(read_deck(tmp_path, "cards.csv", f"side,{heading}\nNorth,Oak\n")[0]) == ["Oak"], heading


@settings(max_examples=25)
@given(
    order=st.permutations(range(7)), language=st.sampled_from(list(HEADINGS)), sign=st.sampled_from(",;\t")
)
def test_the_order_of_the_columns_does_not_matter(tmp_path_factory, order, language, sign):
    rows = [HEADINGS[language].split(","), list(map(str, FOX.values()))]
    text = "".join(sign.join(row[index] for index in order) + "\n" for row in rows)
    assert read_deck(tmp_path_factory.mktemp("order"), "cards.csv", text) == ([{"id": "fox", **FOX}], [])


@pytest.mark.parametrize("heading", ["Amount", "Number", "#", "Gold count", "Anzahl Spieler"])
def test_a_column_that_may_be_copies_gets_both_totals(tmp_path, heading):
    text = f"name,{heading}\nOak,4\nElm,3\n"
    cards, [found] = read_deck(tmp_path, "cards.csv", text)
    assert (found.code, found.severity, [card["count"] for card in cards]) == (
        "doubtful-count",
        "warning",
        [1, 1],
    )
    assert "2 cards" in found.message and "make 7" in found.message
    cards, problems = read_deck(tmp_path, "cards.csv", text, column=[f"count={heading}"])
    assert ([card["count"] for card in cards], problems) == ([4, 3], [])
    assert read_deck(tmp_path, "cards.csv", text, column=["count="])[1] == []


@pytest.mark.parametrize(
    "text",
    [
        "#,name\n1,A\n2,B\n3,C\n",
        "name,amount\nA,500\nB,200\n",
        "name,amount,qty\nA,2,3\n",
        "name,attack\nA,2\n",
    ],
)
def test_other_numbers_are_not_taken_for_copies(tmp_path, text):
    assert read_deck(tmp_path, "cards.csv", text)[1] == []


def test_with_no_known_heading_the_values_decide(tmp_path):
    text = "side,beast,does,shot,wits\nNorth,Fox,Draw two cards.,a.png,2\nNorth,Owl,Look at a hand.,b.JPG,5\n"
    [fox, _], problems, summary = read_with_summary(tmp_path, "cards.csv", text)
    assert fox == {
        "id": "fox",
        "name": "Fox",
        "count": 1,
        "text": "Draw two cards.",
        "art": "a.png",
        "side": "North",
        "wits": "2",
    }
    assert (problems, summary) == (
        [],
        "Read 2 cards, one of each: name from 'beast', text from 'does', art from 'shot'.",
    )


@pytest.mark.parametrize(
    "text", ["text,points\nHum a tune.,2\nClap twice.,1\n", "suit,rank\nCups,1\nCups,2\n", "value\n0\n1\n"]
)
def test_prompts_and_counters_need_no_names(tmp_path, text):
    cards, problems, summary = read_with_summary(tmp_path, "cards.csv", text)
    assert (names(cards), len({card["id"] for card in cards}), problems) == (["", ""], 2, [])
    assert "no names" in summary


def test_columns_of_one_kind_keep_their_labels(tmp_path):
    text = "Nom,Wood cost,Ore cost,Effect 1,Effect 2\nMill,1,2,Gain a wood.,Lose an ore.\n"
    [mill], _ = read_deck(tmp_path, "cards.csv", text)
    assert mill.keys() == {"id", "name", "count", "wood_cost", "ore_cost", "effect_1", "effect_2"}


def test_a_table_that_was_always_readable_keeps_its_field_names(tmp_path):
    text = "Name,Effect,Kosten,Comment\nFox,Draw a card.,2,Too strong\n"
    [fox], _, summary = read_with_summary(tmp_path, "cards.csv", text)
    assert fox.keys() == {"id", "name", "count", "effect", "kosten", "comment"}
    assert summary == "Read 1 card: text from 'Effect', cost from 'Kosten'."


def test_a_game_with_its_own_layouts_is_guessed_only_its_count(tmp_path):
    files = {"cards.csv": "name,portrait,Anzahl\nFox,fox.png,2\n", "layouts/default.yaml": "elements: []"}
    shown, _ = read(write_game(tmp_path, files))
    assert shown["decks"][0]["cards"] == [{"id": "fox", "name": "Fox", "count": 2, "portrait": "fox.png"}]


def test_a_choice_overrides_a_heading_and_loses_no_column(tmp_path):
    text = "name,Shown as,count\nfox_1,Fox,7\n"
    cards, problems = read_deck(tmp_path, "cards.csv", text, column=["name=shown as", "count="])
    assert (cards, problems) == (
        [{"id": "fox", "name": "Fox", "count": 1, "name_2": "fox_1", "count_2": "7"}],
        [],
    )


def test_a_chosen_heading_that_is_not_there_is_located(tmp_path):
    files = {"game.yaml": "decks:\n  cards:\n    columns:\n      name: Nomm\n", "cards.csv": "Nom\nFox\n"}
    [found] = [one for one in read(write_game(tmp_path, files))[1] if one.severity == "error"]
    assert (found.code, found.line, found.hint) == ("missing-key", 4, "Did you mean 'Nom'?")


def test_an_id_with_repeats_is_data_and_one_without_is_named(tmp_path):
    cards, problems = read_deck(tmp_path, "cards.csv", "name,ID\nRifles,12\nRifles,12\n")
    assert ([card["printed_id"] for card in cards], problems) == (["12", "12"], [])
    cards, _, summary = read_with_summary(tmp_path, "cards.csv", "name,ID,Notes\nA,12,x\nB,13,\n")
    assert [card["id"] for card in cards] == ["12", "13"]
    assert summary == "Read 2 cards. Left out: the column 'ID'; the column 'Notes'."


def test_two_columns_under_one_heading_are_both_read(tmp_path):
    [card], [found] = read_deck(tmp_path, "cards.csv", "name,Bonus,Bonus\nA,1,2\n")
    assert (card["bonus"], card["bonus_2"], found.code, found.severity) == (
        "1",
        "2",
        "duplicate-key",
        "warning",
    )
    _, [found] = read_deck(tmp_path, "cards.csv", "name,count,count\nA,1,2\n")
    assert (found.code, found.severity) == ("duplicate-key", "error")


OAK, ELM = {"name": "Oak", "text": "It grows."}, {"name": "Elm", "text": "It shades."}


@pytest.mark.parametrize(
    "data",
    [
        {"oak": OAK, "elm": ELM},
        {"Oak": {"text": "It grows."}, "Elm": {"text": "It shades."}},
        {"Oak": "It grows.", "Elm": "It shades."},
        {"title": "Trees", "cards": [OAK, ELM]},
        {"cards": {"oak": OAK, "elm": ELM}},
        {"cards": [OAK, ELM], "authors": ["Ann"]},
        {"tall": [OAK], "wide": [ELM]},
        [{"Nom": "Oak", "Effet": "It grows."}, {"Nom": "Elm", "Effet": "It shades."}],
    ],
)
def test_json_in_the_shapes_that_people_keep_it(tmp_path, data):
    cards, problems, summary = read_with_summary(tmp_path, "cards.json", json.dumps(data, indent=1))
    assert ([{key: card[key] for key in OAK} for card in cards], problems) == ([OAK, ELM], [])
    assert summary.startswith("Read 2 cards")


def test_json_that_holds_no_cards_gets_a_hint_in_json(tmp_path):
    _, [found] = read_deck(tmp_path, "cards.json", '{"name": "Oak", "text": "Grow."}')
    assert (found.code, '[{"name"' in found.hint) == ("wrong-type", True)


def test_yaml_with_the_keys_that_ruby_writes(tmp_path):
    text = '# Trees\n-\n  :title: "Oak"\n  :text: Gain :acorn: now\n'
    cards, problems = read_deck(tmp_path, "cards.yml", text)
    assert (cards, problems) == ([{"id": "oak", "name": "Oak", "count": 1, "text": "Gain :acorn: now"}], [])


LINES = ["Hum a tune, softly.", "Name three rivers.", "Stand up, turn round, sit down."]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("cards.txt", "\n".join(LINES)),
        ("cards.csv", "\n".join(LINES)),
        ("cards.csv", "\n".join(["Prompt", *LINES])),
        ("cards.json", json.dumps(LINES)),
        ("cards.json", json.dumps({"title": "Party", "dares": LINES})),
        ("cards.yaml", "".join(f"- {line}\n" for line in LINES)),
    ],
)
def test_a_list_of_lines_is_a_card_for_each(tmp_path, name, content):
    cards, problems = read_deck(tmp_path, name, content)
    assert ([card["text"] for card in cards], places(problems)) == (LINES, [])


def test_the_first_of_a_list_of_words_is_a_card_unless_it_is_named_as_the_heading(tmp_path):
    cards, _, summary = read_with_summary(tmp_path, "cards.txt", "Beasts\nFox\nOwl\n")
    assert (names(cards), "name=Beasts" in summary or "row 1" in summary) == (["Beasts", "Fox", "Owl"], True)
    assert names(read_deck(tmp_path, "cards.txt", "Beasts\nFox\nOwl\n", column=["name=Beasts"])[0]) == [
        "Fox",
        "Owl",
    ]


def test_a_missing_heading_is_reported_at_its_own_key(tmp_path):
    settings = "decks:\n  cards:\n    columns:\n      qty: N\n      count: N\n      text: Lost\n"
    game = write_game(tmp_path, {"game.yaml": settings, "cards.csv": "name,N\nShip,2\n"})
    assert [found.line for found in generator.check(game) if found.code == "missing-key"] == [6]


def two_lists(headings, dares):
    rows = [f"Tell us secret {n},{f'Sing song {n}' * (n in dares)}" for n in range(16)]
    return "\n".join([headings, *rows])


@pytest.mark.parametrize(
    ("headings", "dares", "total", "is_doubted"),
    [
        ("Truth,Dare", range(10), 26, True),
        ("Truth,Dare", range(15), 16, True),
        ("Riddle,Answer", range(10), 16, True),
        ("Truth,Dare", range(16), 16, False),
        ("Truth,Dare", range(1, 11), 16, False),
        ("name,text", range(10), 16, False),
    ],
)
def test_columns_that_may_be_separate_lists_get_both_totals(tmp_path, headings, dares, total, is_doubted):
    cards, found = read_deck(tmp_path, "cards.csv", two_lists(headings, dares))
    assert (len(cards), any("separate lists" in each.message for each in found)) == (total, is_doubted)


def test_a_separate_list_is_of_the_type_that_heads_it_unless_a_column_is_chosen(tmp_path):
    text = two_lists("Truth,Dare", range(10))
    cards, _ = read_deck(tmp_path, "cards.csv", text)
    assert [(card["type"], card["text"]) for card in cards[15:17]] == [
        ("Truth", "Tell us secret 15"),
        ("Dare", "Sing song 0"),
    ]
    cards, problems = read_deck(tmp_path, "cards.csv", text, column=["text=Truth"])
    assert (len(cards), problems) == (16, [])


@pytest.mark.parametrize("heading", ["Icône", "Icono", "Иконка", "Icon name"])
def test_icons_are_known_by_their_heading(tmp_path, heading):
    cards, _ = read_deck(tmp_path, "cards.csv", f"Nom,{heading}\nChat,cat\nAncre,anchor\n")
    assert [(card["name"], card["icon"]) for card in cards] == [("Chat", "cat"), ("Ancre", "anchor")]


@pytest.mark.parametrize(
    ("heading", "pictures"),
    [("Badge", ["a.png", "b.png", "c.png", "", "", ""]), ("Cost icon", [f"{n}.png" for n in range(6)])],
)
def test_a_few_badges_or_the_icons_of_a_figure_are_not_the_art(tmp_path, heading, pictures):
    rows = [f"Rue {n},{picture},street{n % 2}.png" for n, picture in enumerate(pictures)]
    cards, _ = read_deck(tmp_path, "cards.csv", "\n".join([f"Nom,{heading},Vue", *rows]))
    assert {card["art"] for card in cards} == {"street0.png", "street1.png"}


def test_a_second_column_of_pictures_is_said_to_print_as_words(tmp_path):
    summary = read_with_summary(tmp_path, "cards.csv", "name,art,Flag\nLark,lark.png,red.png\n")[2]
    assert "file names to print as words from 'Flag'" in summary
