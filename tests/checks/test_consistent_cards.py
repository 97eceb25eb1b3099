"""Cards held against one another: their keywords and icons, the values of a column, and their names."""

import pytest

from generator.model.opt_in import OPT_IN
from tests.support.reading import places, problems_of, words_at


@pytest.mark.parametrize(
    ("keywords", "texts", "rules", "expected"),
    [
        ("{Raid: {}}", ["Raid 2."], "Play.", [("unexplained-keyword", "Raid 2")]),
        ("{Raid: {}}", ["Raid 2."], "Raiding takes gold.", []),
        ("{Raid: {reminder: Steal.}}", ["Raid."], "Play.", []),
        ("{Raid: {meaning: Steal.}}", ["Raid."], "Play.", [("unexplained-keyword", "Raid")]),
        ("{Raid: {meaning: Steal.}}", ["Raid."], "{{ glossary() }}", []),
        ("{}", ["**Ambush**.", "Has **Ambush**."], "Play.", [("unexplained-keyword", "Ambush")]),
        (
            "{}",
            ["Draw. **Ambush 2**", "Discard your **Whole Hand**."],
            "Play.",
            [("unexplained-keyword", "Ambush")],
        ),
        ("{}", ["**Ambush** (Hits first.)", "Has **Ambush**."], "Play.", []),
        ("{}", ["Gain 1 :anvil:."], "Win a :crown:.", [("unexplained-keyword", ":anvil:")]),
        ("{}", ["Gain 1 :anvil:.", "Take a :crown: crown."], ":anvil: is iron.", []),
        (
            "{}",
            [":anvil:", "Pay :anvil:", "Pay :anvils:"],
            ":anvil: :anvils:",
            [("misspelt-keyword", ":anvils:")],
        ),
        ("{}", ["**Ambush**", "**Ambush**", "**Ambsuh**"], "Ambush hits.", [("misspelt-keyword", "Ambsuh")]),
        (
            "{First Strike: {}}",
            ["First-Strike.", "FIRST STRIKE."],
            "First Strike",
            [("misspelt-keyword", "First-Strike")],
        ),
        ("{First Strike: {}}", ["First strike."], "First Strike", [("misspelt-keyword", "First strike")]),
        ("{}", ["Gain [SeaChart].", "Pay [SeaChart].", "Look at the Sea Chart."], "[SeaChart] is a map.", []),
        ("{}", ["**Deep Dive**", "**Deep Dive**"], "Deep Dive hits. Meet the Deep-Dive Club.", []),
        (
            "{}",
            ["**Deep Dive**", "**Deep Dive**", "**Deep-Dive**"],
            "Deep Dive hits.",
            [("misspelt-keyword", "Deep-Dive")],
        ),
        ("{}", ["**Repair**", "**Repair**"], "Repair mends. Then Repaid debts are void.", []),
        ("{}", ["Fly. **Deep Dive**."], "Play.", [("unexplained-keyword", "Deep Dive")]),
        ("{}", ["Gain 1 :anvil:."], "Play.", [("unexplained-keyword", ":anvil:")]),
        ("{}", ["Gain 1 :big-anvil:."], "Each [anvil] is iron.", []),
    ],
)
def test_keywords_and_icons(tmp_path, keywords, texts, rules, expected):
    cards = "".join(f"- {{name: Unit {index}, text: '{text}'}}\n" for index, text in enumerate(texts))
    found = problems_of(
        tmp_path, {"game.yaml": f"keywords: {keywords}", "cards.yaml": cards, "rules.md": rules}
    )
    assert [(one.code, words_at(one)) for one in found] == expected


def test_a_card_s_name_beside_a_word_of_the_rules_is_no_keyword(tmp_path):
    files = {"cards.csv": "name,text\nGull,Lay a **Gull Egg**.\nFox,Eat a **Gull Egg**.\n"}
    assert problems_of(tmp_path, files | {"rules.md": "Eggs hatch at dawn."}, also_check=OPT_IN) == []


def test_an_icon_is_named_only_when_asked_for_if_the_rules_show_none_but_have_its_word(tmp_path):
    files = {"cards.csv": "name,text\nGull,Gain 1 :anvil:.\n", "rules.md": "An anvil stands for iron."}
    assert problems_of(tmp_path, files) == []
    assert places(problems_of(tmp_path, files, also_check=OPT_IN)) == [("unexplained-term", 2)]


def test_words_in_bold_that_the_rules_mostly_lack_are_named_only_when_asked_for(tmp_path):
    rows = "".join(
        f"{word} Gull,Is **{word}**.\n{word} Cod,Is **{word}**.\n" for word in ["Shy", "Sly", "Wet", "Old"]
    )
    files = {"cards.csv": "name,text\n" + rows, "rules.md": "Take turns."}
    assert problems_of(tmp_path, files) == []
    assert [one.code for one in problems_of(tmp_path, files, also_check=OPT_IN)] == ["unexplained-term"] * 4


def test_a_word_in_square_brackets_is_named_only_when_asked_for(tmp_path):
    files = {"cards.csv": "name,text\nGull,Needs [WND].\nTern,Gain [WND].\n", "rules.md": "Take turns."}
    assert problems_of(tmp_path, files) == []
    assert places(problems_of(tmp_path, files, also_check=OPT_IN)) == [("unexplained-term", 2)]


def test_a_word_of_a_category_is_no_keyword(tmp_path):
    rows = "name,type,text\nGull,Sea Bird,Eat a [Bird].\nTern,Sea Bird,Help a [Bird].\n"
    assert problems_of(tmp_path, {"cards.csv": rows, "rules.md": "Take turns."}, also_check=OPT_IN) == []


def test_two_words_that_may_be_a_title_are_a_keyword_only_if_declared_or_asked_for(tmp_path):
    files = {"cards.csv": 'name,text\nGull,"**Deep Dive**\nTake a fish."\n', "rules.md": "Take turns."}
    assert problems_of(tmp_path, files) == []
    assert places(problems_of(tmp_path, files, also_check=OPT_IN)) == [("unexplained-term", 2)]
    declared = {"game.yaml": "keywords: {Deep Dive: {}}"}
    assert places(problems_of(tmp_path, declared)) == [("unexplained-keyword", 2)]


@pytest.mark.parametrize(
    ("values", "code"),
    [
        ("Attack Attack Attack Atack", "misspelt-category"),
        ("Attack Attack Attack attack", "misspelt-category"),
        ("Fire;Magic Ice;Magic Ice;Magic Ice;Magic Ice;Maigc", "misspelt-category"),
        ("Ropes Ropes Ropes Nets;ropes", ""),
        ("Rope Rope Rope Net;Ropes", ""),
        ("Rope Rope Rope Ropes", "misspelt-category"),
        ("Range Range Range Ranger", ""),
        ("Attack " * 8 + "Attach", "misspelt-category"),
        ("Attack " * 8 + "Block Attach", ""),
        ("Gorm Gorm Gorm Gorim", "misspelt-category"),
        (
            "Gorm Gorm Gorm " * 5
            + " ".join(f"{letter}ilda" for letter in "BCDEFHIJKLMNOPQRSTUVW")
            + " Gorim",
            "",
        ),
        ("Food Food Food Wood", ""),
        ("Tier1 Tier1 Tier1 Tier2", ""),
        ("EX1_16b EX1_16b EX1_16b EX1_16", ""),
        ("III III III II", ""),
        ("Brujo Brujo Brujo Bruja", ""),
        ("1 2 3 4 three", "stray-word"),
        ("1 2 3 4 Three", "stray-word"),
        ("1 2 3 4 Joker", ""),
        ("1 2 3 4 1O", "stray-word"),
        ("1 2 3 4 X", ""),
        ("1 2 3 4 2d6", ""),
        ("1 2 3 4 5 6 7 8 9 10 3a 4b Pol", ""),
        ("1 2 Jack Queen King", ""),
        ("1 2 3 4 5 6 7 8 9 10 O1 O2 O3", ""),
    ],
)
def test_the_last_value_of_a_column(tmp_path, values, code):
    rows = "".join(f"Unit {index},{value}\n" for index, value in enumerate(values.split()))
    found = problems_of(tmp_path, {"cards.csv": f"name,trait\n{rows}"}, also_check=OPT_IN)
    assert places(found) == [(code, len(values.split()) + 1)] * bool(code)


@pytest.mark.parametrize(
    ("cards", "differs"),
    [
        ("- {name: Gull, score: 2}\n- {name: Gull, score: 3}", True),
        ("- {name: Gull, text: Fly.}\n- {name: Gull, text: Fly twice.}", True),
        ("- {name: Gull, flavor: Eek.}\n- {name: Gull, flavor: Awk.}", False),
        ("- {name: Gull, id: young, score: 2}\n- {name: Gull, id: old, score: 3}", False),
        ("- {name: Gull, level: 1, score: 2}\n- {name: Gull, level: 2, score: 3}", False),
        ("- {name: Gull, pg_each: {score: [1, 2]}}", False),
        ("- {name: Gull, score: 2}\n- {name: Gull, score: 3, pg_ignore: same-name}", False),
    ],
)
def test_two_cards_of_one_name(tmp_path, cards, differs):
    assert places(problems_of(tmp_path, {"cards.yaml": cards})) == [("same-name", 2)] * differs


def test_rows_of_one_name_in_a_spreadsheet_must_look_like_an_edited_copy(tmp_path):
    rows = "name,text\nTip,Keep your Gulls for last.\nTip,{}\n"
    assert problems_of(tmp_path, {"cards.csv": rows.format("Never lead with a Tern.")}) == []
    assert places(problems_of(tmp_path, {"cards.csv": rows.format("Keep your Terns for last.")})) == [
        ("same-name", 3)
    ]


def test_one_more_ideograph_makes_another_category(tmp_path):
    rows = "name,type\nGull,海上动物\nTern,海上动物\nCod,海上动物\nCrab,海上小动物\n"
    assert "misspelt-category" not in [one.code for one in problems_of(tmp_path, {"cards.csv": rows})]


@pytest.mark.parametrize(
    ("rows", "differs"),
    [
        ("A1,Gull,1,2,2,2\nA1,Gull,1,3,2,2", True),
        ("A1,Gull,1,2,2,2\nA1,Gull,1,9,9,9", False),
        ("A1,Gull,4,2,2,2\nA1,Gull,1,3,2,2", False),
        ("A1,Gull,1,2,2,2\nA2,Gull,1,3,2,2", False),
        ("A1,Gull,1,2,2,2\nA2,Gull,1,2,2,2\nA3,Gull,1,3,2,2", True),
    ],
)
def test_rows_that_a_spreadsheet_tells_apart_are_two_cards(tmp_path, rows, differs):
    others = "".join(f"B{index},Unit {index},1,1,1,1\n" for index in range(12))
    found = problems_of(tmp_path, {"cards.csv": f"stock,name,count,attack,hp,speed\n{others}{rows}\n"})
    assert [one.code for one in found] == ["same-name"] * differs


@pytest.mark.parametrize(
    ("clean", "old", "new"),
    [
        ("name,type\nAsp,RX-AK\nBoa,RX-AK\nCod,RX-AK\nDab,RX-BK\n", "RX-", "Rx-"),
        ("name,speed,text\nSled,0,Slides. * Speed = 4.\n", "* ", ""),
    ],
    ids=["initials", "footnote"],
)
def test_a_code_or_a_footnote_explains_a_difference(tmp_path, clean, old, new):
    def words(rows):
        return [one for one in problems_of(tmp_path, {"cards.csv": rows}) if one.severity == "warning"]

    assert (len(words(clean)), len(words(clean.replace(old, new)))) == (0, 1)
