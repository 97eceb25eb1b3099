import pytest

import generator
from generator.model.wording import Keyword
from generator.pipeline.proof import proof
from generator.text.keywords import Keywords
from tests.support.books import SCENARIO, books_of
from tests.support.games import write_game
from tests.support.pango import skip_without_pango
from tests.support.pdf import bold_letters, fronts_pdf, inks, page_texts
from tests.support.text import TEXT, card

NAVY = (0, 0, 128)
KEYWORDS = """
keywords:
  Raid: {color: navy, forms: Raids, reminder: "Steal {{ n }} gold."}
  Guard: {reminder: It blocks.}
"""


def game_with(folder, cards, deck="", layout=None, keywords=KEYWORDS):
    deck += ", layout: own" * bool(layout)
    files = {
        "game.yaml": f"title: Raid\ndecks: {{cards: {{{deck.lstrip(', ')}}}}}\n{keywords}",
        "cards.yaml": cards,
    }
    return write_game(folder, files | ({"layouts/own.yaml": layout} if layout else {}))


def said(game, side="front"):
    made = proof(game)
    assert made.diagnostics == []
    return [" ".join(getattr(each, side).texts()) for each in made.components]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Raid, RAID, raid, Raider, AirRaid, Raid2", ["Raid", "RAID"]),
        ("Raids (Raid) Raid's", ["Raids", "Raid", "Raid"]),
        ("Raid 2. Raid X, Raid +1 Raid 2nd Raid Xeno", ["Raid 2", "Raid X", "Raid +1", "Raid", "Raid"]),
        ("Raid Boss 3, Raid Bosses", ["Raid Boss", "Raid"]),
        ("Stun and stun, stunt", ["Stun", "stun"]),
        ("Élan, Élané, Élan\u0301", ["Élan"]),
        ("これは速攻を持つRaidです", ["速攻", "Raid"]),
    ],
)
def test_keywords_are_whole_words_in_their_own_case(text, found):
    keywords = dict.fromkeys(["stun", "Élan", "速攻"], Keyword())
    keywords |= {"Raid": Keyword(forms="Raids"), "Raid Boss": Keyword(number=False)}
    assert [text[each.start : each.end] for each in Keywords(keywords, "en").mentions(text)] == found


def test_rules_are_styled_and_names_are_not(tmp_path):
    cards = "- {name: Raid Leader, type: Raid, flavor: A Raid., trait: Raids, text: 'Raid 2, [Raid]{.plain}'}"
    game = game_with(tmp_path, cards, "reminders: none")
    assert inks(fronts_pdf(game))[NAVY] in ("RaidsRaid2", "Raid2Raids")
    assert NAVY not in inks(fronts_pdf(game, back=True))


@pytest.mark.parametrize(
    ("keys", "bold"), [("", "Raid2Guard"), ("uppercase: true", "RAID2GUARD"), ("keywords: false", "")]
)
def test_in_a_layout_of_the_games_own(tmp_path, keys, bold):
    game = game_with(tmp_path, card("Raid *2* then Guard"), "reminders: none", TEXT.format(keys))
    assert bold_letters(fronts_pdf(game)) == bold


@pytest.mark.parametrize(
    ("deck", "text", "printed"),
    [
        ("", "Raid 2. Draw. Raid 3.", "Raid 2. (Steal 2 gold.) Draw. Raid 3."),
        ("", "It Raids.\nRaid 3", "It Raids. Raid 3 (Steal 3 gold.)"),
        ("", "Guard, Raid 1", "Guard, Raid 1 (Guard: It blocks. Raid 1: Steal 1 gold.)"),
        ("", "**Guard. Draw** one. Rest.", "Guard. Draw one. (It blocks.) Rest."),
        ("", "Go:\n1. Guard\n2. Run", "Go: 1. Guard (It blocks.) 2. Run"),
        ("", "Guard (It blocks.)", "Guard (It blocks.)"),
        ("", "[Guard]{.plain} it.", "Guard it."),
        ("reminders: end", "Guard. Draw.", "Guard. Draw. (Guard: It blocks.)"),
        ("reminders: none", "Guard. Draw.", "Guard. Draw."),
    ],
)
def test_a_reminder_is_printed_once_in_its_place(tmp_path, deck, text, printed):
    assert said(game_with(tmp_path, card(text), deck, TEXT.format(""))) == [printed]


def test_a_card_overrules_its_deck_and_a_look_up_brings_no_second_reminder(tmp_path):
    cards = "- {name: A, text: Guard.}\n- {name: B, pg_reminders: none, text: '{{ cards.a.text }}'}"
    assert said(game_with(tmp_path, cards, layout=TEXT.format(""))) == ["Guard. (It blocks.)", "Guard."]


def test_a_list_of_traits_is_left_as_it_is_and_a_back_gives_nothing_away(tmp_path):
    game = game_with(tmp_path, "- {name: A, traits: 'Guard, Fast', back_text: Raid 1}")
    (front,), (back,) = said(game), said(game, "back")
    assert ("Guard, Fast" in front, "(Guard: It blocks.)" in front, "Steal" in front) == (True, True, False)
    assert "Raid 1 (Steal 1 gold.)" in back


@pytest.mark.parametrize("deck", ["", "overflow: card"])
def test_a_reminder_that_has_no_place_is_reported(tmp_path, deck):
    layout = "elements: [{text: '{{ card.trait }}', margin: 6}]"
    (found,) = generator.check(game_with(tmp_path, "- {name: A, trait: Guard}", deck, layout))
    assert (found.code, "reminder for Guard" in found.message) == ("unprinted-field", True)


@pytest.mark.parametrize("keys", ["", "fill: black, color: white"])
@pytest.mark.parametrize("color", ["accent", "primary"])
def test_the_themes_colours_can_be_read_on_light_and_dark(tmp_path, color, keys):
    game = game_with(
        tmp_path, card("Raid now"), "", TEXT.format(keys), f"keywords: {{Raid: {{color: {color}}}}}"
    )
    assert (generator.check(game), len(inks(fronts_pdf(game)))) == ([], 2)


@pytest.mark.parametrize(
    ("keyword", "code"),
    [
        ("Raid: {color: acent}", "bad-value"),
        ("Raid: {icon: caat}", "unknown-icon"),
        ("Raid: {remider: x}", "unknown-key"),
        ("Raid: {reminder: '{{ m }}'}", "unknown-lookup"),
        ("'?': {}", "bad-value"),
    ],
)
def test_a_mistake_in_a_keyword_is_reported_once_at_its_line(tmp_path, keyword, code):
    found = generator.check(game_with(tmp_path, card("Raid") * 2, keywords=f"keywords:\n  {keyword}"))
    assert [(each.code, each.file.endswith("game.yaml"), each.line) for each in found] == [(code, True, 4)]


def test_books_and_handouts_style_keywords_and_the_glossary_lists_them(tmp_path):
    skip_without_pango()
    rules = "# Raid\n\nRaid {{ 1 + 1 }} & `Raid` or [Raid]{.plain}. {{ keywords.guard.reminder }}"
    rules += "\n\n{{ glossary() }}"
    scenario = SCENARIO.replace("Every ship drifts.", "Every ship Raids.")
    files = books_of(tmp_path, rules, {"game.yaml": KEYWORDS, "scenarios/calm.yaml": scenario})
    assert inks(files["rules.pdf"], 1)[NAVY] == "Raid2RaidX"
    assert (
        "Raid 2 & Raid or Raid. It blocks. Guard. It blocks. Raid X. Steal X gold."
        in page_texts(files["rules.pdf"])[1]
    )
    assert inks(files["handouts/calm.pdf"])[NAVY] == "Raids"


def test_a_reminder_stays_in_the_cell_of_its_keyword(tmp_path):
    layout = "elements: [{margin: 4, size: 7, table: '{{ card.rolls }}'}]"
    game = game_with(tmp_path, '- {name: A, rolls: "1 | Raid 2 | far\\n2 | Rest | near"}', layout=layout)
    assert page_texts(fronts_pdf(game))[0] == "1 Raid 2 (Steal 2 gold.) far 2 Rest near"


def test_an_overflow_says_that_a_reminder_was_added(tmp_path):
    layout = "elements: [{width: 14, height: 3, text: '{{ card.text }}'}]"
    found = generator.check(game_with(tmp_path, "- {name: A, text: Raid 2.}", layout=layout))
    assert {each.severity: "pg_reminders" in each.hint for each in found} == {"error": False, "note": True}
