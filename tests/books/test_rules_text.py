"""What an author types in rules.md, and where its mistakes are reported."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import limits
from tests.support.books import SCENARIO, findings, inside_text, proof_of

pytestmark = pytest.mark.needs_pango

# Its loop and comment put later lines at other numbers in Jinja's output than in the file.
OPENING = """# Cards
{% for card in cards %}
- {{ card.name }}
- again
{% endfor %}
{# two
lines #}

A paragraph
that runs on:
"""


@pytest.mark.parametrize(
    ("mistake", "code"),
    [
        ("{{ cards.sea_chets.score }}", "unknown-card"),
        ("{{ cards.rat.scor }}", "unknown-lookup"),
        ("{{ cards.map.score }}", "unknown-lookup"),
        ("{{ crad('rat') }}", "unknown-lookup"),
        ("{{ card(rat) }}", "unknown-lookup"),
        ("{{ glossary }}", "unknown-lookup"),
        ("{{ game }}", "unknown-lookup"),
        ("{{ 1 + }}", "template-error"),
        ("{{ page() }}", "template-error"),
        ("{{ card('cat') }}", "unknown-card"),
        ("{{ card('rat', captoin='x') }}", "unknown-key"),
        ("{{ card('rat', width='wide') }}", "bad-value"),
        ("{{ card('rat', side='top') }}", "bad-value"),
        ("{{ card() }}", "bad-value"),
        ("{{ card_reference('crew') }}", "unknown-deck"),
        ("{{ scenario('storm') }}", "unknown-scenario"),
        ("{{ coin(9) }}", "bad-value"),
        ("{{ picture(3) }}", "wrong-type"),
        ("{{ glossary('x') }}", "wrong-type"),
        ("{{ term('a', 'b') }} {{ term('A', 'c') }}", "duplicate-id"),
        ("an :ancor: here", "unknown-icon"),
        ("![A ship](ship.png)", "unknown-image"),
        ("[there](#nowhere)", "broken-link"),
        ("[there](other.md)", "broken-link"),
        ("{{ page('nowhere') }}", "broken-link"),
        ("> [!NOET] Hello", "bad-value"),
        ("ships 船", "missing-glyph"),
    ],
)
def test_a_mistake_is_reported_at_its_line(tmp_path, mistake, code):
    assert findings(tmp_path, f"{OPENING}{mistake}\nand ends.") == [(code, "rules.md", 11)]


def test_several_mistakes_are_reported_in_one_run(tmp_path):
    rules = "| a | b |\n|---|---|\n| x | :ancor: |\n\n{{ card('cat') }}\n\n[x](#y)\n\n船"
    assert [line for _, _, line in findings(tmp_path, rules)] == [3, 5, 7, 9]


def test_a_misspelt_name_gets_the_nearest(tmp_path):
    (found,) = proof_of(tmp_path, "# Scoring\n\nSee [this](#scorring).").diagnostics
    assert (found.column, found.hint) == (12, "Did you mean 'scoring'?")


def test_a_scenario_without_what_is_asked_for_is_reported(tmp_path):
    found = findings(
        tmp_path, "{{ map('calm') }}\n\n{{ solo_card('calm') }}", {"scenarios/calm.yaml": SCENARIO}
    )
    assert found == [("bad-value", "rules.md", 1), ("unknown-card", "rules.md", 3)]


def test_a_scenario_is_placed_only_once(tmp_path):
    found = findings(
        tmp_path, "{{ scenario('calm') }}\n" * 2, {"scenarios/calm.yaml": SCENARIO}, only=["rules"]
    )
    assert found == [("duplicate-id", "rules.md", 2)]


def test_looked_up_text_stays_text(tmp_path):
    cards = '- {name: "a | b <i>&amp; [x](y)", text: "1. *odd <!-- {% if %}"}\n- {name: "# two*"}'
    rules = "| N | T |\n|---|---|\n{% for c in cards %}\n| {{ c.name }} | {{ c.text }} |\n{% endfor %}"
    text = inside_text(tmp_path, rules, {"cards.yaml": cards, "game.yaml": "decks: {cards: {markup: none}}"})
    assert "a | b <i>&amp; [x](y) 1. *odd <!-- {% if %} # two*" in text


def test_html_is_printed_as_typed_and_comments_are_not_printed(tmp_path):
    text = inside_text(tmp_path, "If roll<score <b>discard & draw. <!-- to do:\n\n{{ later }} -->Done.")
    assert "If roll<score <b>discard & draw. Done." in text


def test_tags_and_macros_leave_the_markdown_as_written(tmp_path):
    rules = """
    {% macro strong(card) %}**{{ card.name }}**{% endmacro %}
    {% if true %}One {{ strong(cards.rat) }}.{% endif %}

    # Heading

    {% for card in cards %}
    1. {{ card.name ~ " " ~ house(card) }}
    {% endfor %}
    """
    text = inside_text(tmp_path, rules)
    assert "One Rat. Heading 1 Sea Chest 2 Rat House 3 Map" in text


def test_a_list_keeps_its_numbers_across_a_picture(tmp_path):
    text = inside_text(tmp_path, "1. Deal.\n2. Look.\n{{ card('map') }}\n3. Play.")
    assert "1 Deal. 2 Look." in text and "3 Play." in text


def test_a_scenario_that_cannot_be_read_is_reported_once(tmp_path):
    files = {"scenarios/calm.yaml": "name: Calm\nplayers: {min: x}"}
    assert findings(tmp_path, "{{ scenario('calm') }}", files) == [("wrong-type", "scenarios/calm.yaml", 2)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, encoding):
    rules = "# Café\r\n\r\n{% if true %}\r\nDraw one.\r\n{% endif %}\r\n".encode(encoding)
    assert "Café Draw one." in inside_text(tmp_path, rules)


def test_an_empty_file_makes_no_booklet(tmp_path):
    proved = proof_of(tmp_path, "\n")
    assert [found.code for found in proved.diagnostics] == ["nothing-to-print"]
    assert proved.books.files() == {}


def test_a_table_wider_than_the_page_is_an_error(tmp_path):
    cells = " | ".join(["Circumnavigation"] * 9)
    rules = f"Text.\n\n| {cells} |\n{'|---' * 9}|"
    assert findings(tmp_path, rules) == [("book-overflow", "rules.md", 3)]


def test_a_cover_with_too_much_to_say_is_an_error(tmp_path):
    game = {"game.yaml": f"title: Long\nbook:\n  back_text: {'and on ' * 500}"}
    assert findings(tmp_path, "Text.", game) == [("book-overflow", "game.yaml", 3)]


@pytest.mark.parametrize(
    "rules",
    [
        "x" * (limits.BOOK_CHARACTERS + 1),
        "{% for i in range(1000) %}{{ 'word, ' * 1000 }}{% endfor %}",
        "{% for i in range(9999) %}{% for j in range(9999) %}{% endfor %}{% endfor %}",
        "{% for i in range(2500) %}\n{{ card('rat') }}\n{% endfor %}",
        "{% for i in range(700) %}\n{{ card_reference() }}\n{% endfor %}",
        ">" * 100 + " deep",
    ],
    ids=["long", "repeated", "loops", "pictures", "references", "nested"],
)
def test_rules_past_a_limit_are_refused(tmp_path, rules):
    found = findings(tmp_path, rules)
    assert {code for code, _, _ in found} == {"limit-exceeded"}


def test_a_book_of_too_many_parts_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "BOOK_ELEMENTS", 500)
    assert findings(tmp_path, "*a* " * 500) == [("limit-exceeded", "rules.md", 1)]


FRAGMENTS = [
    "#",
    "> ",
    "[!TIP]",
    "- ",
    "1. ",
    "\n",
    "\n\n",
    "|",
    "---",
    "*",
    "`",
    "[",
    "](#",
    ")",
    "![",
    " ",
    "a",
]
FRAGMENTS += [
    "{{ house() }}",
    "{{ card('rat') }}",
    "{{ cards.sea_chest.text }}",
    ":anchor:",
    "<!--",
    "\ufdd0",
]


@settings(max_examples=12)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=25))
def test_no_text_crashes_the_reader(tmp_path_factory, fragments):
    # The character that no font has keeps each example from being typeset, which is slow.
    found = findings(tmp_path_factory.mktemp("any"), "船\n\n" + "".join(fragments))
    assert ("missing-glyph", "rules.md", 1) in found
