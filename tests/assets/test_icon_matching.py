"""Which icon a card's words call for, and the two files that say so."""

import random
from collections import Counter

import pytest

from generator.assets.icon_matching.choice import choose_icon
from generator.assets.icon_matching.search import search_icons
from generator.assets.icon_matching.vocabulary import sections, vocabulary
from generator.assets.icons import icon_names


def shows(word):
    return vocabulary().things.get(word) or vocabulary().hints[word]


@pytest.mark.parametrize(
    ("name", "word"),
    [
        ("Lighthouse", "lighthouse"),
        ("Wolves", "wolf"),
        ("Harpies", "harpy"),
        ("The Wizard's Tower", "tower"),
        ("Tower of the Wizard", "tower"),
        ("Fire Dragon", "dragon"),
        ("Dragon, Ancient King", "dragon"),
        ("Goblin Archer", "archer"),
        ("Fire Elemental", "fire"),
        ("Healing", "healing"),
        ("Digging", "dig"),
        ("Frostwolf", "wolf"),
        ("IronGolem_2", "golem"),
        ("Black Hole", "black-hole"),
        ("Vieille épée", "sword"),
        ("Loup des neiges", "wolf"),
        ("Feuerdrache", "dragon"),
        ("Espadas de fuego", "sword"),
        ("Draghi", "dragon"),
        ("Stary smok", "dragon"),
        ("Огненный меч", "sword"),
        ("Crypte du roi", "crypt"),
    ],
)
def test_a_name_gives_an_icon_of_its_noun(name, word):
    icon = choose_icon(name).icon
    assert icon in shows(word) or word in icon.split("-")


@pytest.mark.parametrize(
    ("name", "icon"),
    [
        ("Healing Potion", "health-potion"),
        ("Shield of Frost", "ice-shield"),
        ("Queen of Hearts", "card-queen-hearts"),
        ("7 of Clubs", "card-7-clubs"),
    ],
)
def test_an_icon_of_the_whole_name_comes_first(name, icon):
    assert choose_icon(name).icon == icon


def test_the_name_comes_before_the_type_and_the_type_before_the_text():
    assert choose_icon("Owl", "Potion", "Draw a card.").icon == "owl"
    assert choose_icon("Zyx", "Potion", "Draw a card.").icon in shows("potion")
    assert choose_icon("Zyx", "Action", "Draw a card.").icon in vocabulary().effects["draw"]


def test_a_thing_in_the_text_counts_only_for_a_card_with_no_name():
    assert not choose_icon("Zyx", "", "Better than an owl.").is_match
    assert choose_icon("", "", "Better than an owl.").icon == "owl"


@pytest.mark.parametrize("name", ["Zyx", "Corner", "Mother", "Carpal", "Unstable", "Black", "12", "", "龍"])
def test_a_name_that_only_looks_like_a_word_gets_an_ornament(name):
    icon, is_match = choose_icon(name)
    assert icon in vocabulary().neutral and not is_match


def test_a_false_friend_is_read_in_the_language_of_the_card():
    assert choose_icon("Gift", text="Give it to the next player.").icon == "present"
    assert choose_icon("Gift", text="Der Gegner verliert eine Karte.").icon in shows("poison")
    assert choose_icon("Pain", headings="Nom Coût").icon == choose_icon("Pain", language="fr").icon == "bread"


def test_cards_of_one_kind_get_several_icons():
    names = [f"{word} Sword" for word in ("Long", "Short", "Old", "Odd", "Fine", "Keen", "Dull", "Thin")]
    assert len({choose_icon(name).icon for name in names}) > 2


def test_any_words_give_a_bundled_icon():
    chance, names = random.Random(1), set(icon_names())
    parts = [
        *chance.sample(sorted(vocabulary().things), 200),
        *"  ,-'’(:<>{}ßİ龍²\u0301\ud800",
        "s",
        "ing",
        "de",
    ]
    for _ in range(1500):
        name, kind, text = ("".join(chance.choices(parts, k=chance.randrange(5))) for _ in range(3))
        assert choose_icon(name, kind, text, chance.choice(["", "en", "de", "fr", "ja"])).icon in names


def test_the_files_name_only_what_exists_and_each_word_once():
    read, known = sections(), vocabulary()
    named = {icon for rows in read.values() for _, icons in rows for icon in icons}
    named |= {icon for part in ("never", "neutral") for icons, _ in read[part] for icon in icons}
    assert named - set(icon_names()) == set()
    words = Counter(word for part in ("things", "hints", "ignored") for row, _ in read[part] for word in row)
    assert [word for word, count in words.items() if count > 1] == []
    assert [
        word for table in known.translations.values() for word in table.values() if word not in known.words
    ] == []


def test_a_search_puts_the_best_first_and_finds_every_icon_with_the_word():
    found = search_icons(["swords"])
    assert found[0] == "broadsword"
    assert {name for name in icon_names() if "sword" in name.split("-")} <= set(found)
    assert search_icons(["fire", "shield"])[0] == "fire-shield"
    assert search_icons(["Schwert"])[0] == "broadsword"
    assert search_icons(["mage"])[0] == "wizard-face"
