import pytest

from tests.support.reading import places, read_deck

AFTER = "- name: Last\n  count: 3\n"


@pytest.mark.parametrize(
    "typed", ["+2", "007", "1.10", "No", "on", "1:30", "1e3", "0x1F", "2026-01-02", "Null"]
)
def test_values_stay_as_typed(tmp_path, typed):
    cards, problems = read_deck(tmp_path, "cards.yaml", f"- name: {typed}\n  score: {typed}\n")
    assert (cards[0]["name"], cards[0]["score"], problems) == (typed, typed, [])


@pytest.mark.parametrize(
    "text",
    [
        "Choose one: draw or pass.",
        "Ends with a colon:",
        "**Bold** start",
        "*Italic* start",
        "*word",
        "{{ score }} points",
        "{{ score }}",
        "[Action] Draw a card.",
        '"Ahoy," he said.',
        "'Tis a pity",
        "@home",
        "`code`",
        "% of gold",
        "! Danger",
        "!important",
        "& then some",
        "> 3 wins",
        "| pipe",
        "- dash first",
        "-",
        "? who knows",
    ],
)
def test_a_trap_gives_one_message_and_the_rest_is_read(tmp_path, text):
    cards, problems = read_deck(tmp_path, "cards.yaml", f"- name: A\n  text: {text}\n  score: 1\n{AFTER}")
    assert [(found.code, found.line, found.column) for found in problems] == [("syntax-error", 2, 9)]
    assert [cards[0]["text"], cards[0]["score"], cards[1]["count"]] == [text, "1", 3]
    suggestion = problems[0].hint.removeprefix("Put it in quotes: ")
    cards, problems = read_deck(tmp_path, "cards.yaml", f"- name: A\n  text: {suggestion}\n")
    assert (cards[0]["text"], problems) == (text, [])


@pytest.mark.parametrize(
    ("lines", "line", "words"),
    [
        ("- name: A\n\tscore: 1\n", 2, "a tab"),
        ("- name: A\n\xa0\xa0score: 1\n", 2, "no-break space"),
        ("- name: A\n   score: 1\n", 2, "Indent it by 2"),
        ("- name: A\n score: 1\n", 2, "Indent it by 2"),
        ("- name: A\nscore: 1\n", 2, "Indent it by 2"),
        ("- name: A\n  score:1\n", 2, "space must follow the colon"),
        ("- name:A\n  score: 1\n", 1, "space must follow the colon"),
        ("- name: A\n  score:\xa01\n", 2, "no-break space"),
        ("- {name: A, score:1}\n", 1, "space must follow the colon"),
        ("- {name: Z, score: 2}\n- {name: A score: 1}\n", 2, "comma must come before"),
        ("- {name: Z}\n  {name: A, score: 1}\n", 2, "no dash"),
        ("- {name: A, color: #fff, score: 1}\n", 1, "in quotes"),
        (" - name: A\n  score: 1\n  icon: cat\n  type: B\n", 1, "Indent it by 0"),
        ("- name: A\n  score 1\n", 2, "colon must follow"),
        ("- name: A\n  score = 1\n", 2, "colon must follow"),
        ("- name: Z\n-name: A\n  score: 1\n", 2, "space must follow the dash"),
        ("- name: Z\n - name: A\n  score: 1\n", 2, "Indent it by 0"),
        ('- name: "A\n  score: 1\n', 1, "never closed"),
        ('- name: "A\n  score: 1\n  text: "Fine."\n', 1, "never closed"),
        ("- {name: A, score: 1\n", 1, "never closed"),
        ("- name: A\n  tags: [x, y\n  score: 1\n", 2, "never closed"),
        ("- {name: A, text: Note: this, score: 1}\n", 1, "in quotes"),
        ("- {name: A, score: 1, text: Worth {{ score }}}\n", 1, "in quotes"),
        ('- name: A\n  notes: "art\\cards"\n  score: 1\n', 2, "backslash"),
        ("- name: A\n  text: Draw two and\n    then choose one: win\n  score: 1\n", 3, "in quotes"),
    ],
)
def test_a_slip_is_named_at_its_line(tmp_path, lines, line, words):
    cards, problems = read_deck(tmp_path, "cards.yaml", lines + AFTER)
    assert places(problems) == [("syntax-error", line)]
    assert words in f"{problems[0].message} {problems[0].hint}"
    assert [cards[-2]["name"], cards[-2]["score"], cards[-1]["count"]] == ["A", "1", 3]


def test_one_run_names_every_mistake(tmp_path):
    text = "- name: A: B\n  text: *x* y\n- name: C\n   flavor: *Arr* there\n  count: many\n  color: #fff\n"
    _, problems = read_deck(tmp_path, "cards.yaml", text)
    syntax = [("syntax-error", line) for line in (1, 2, 4, 4)]
    assert places(problems) == [*syntax, ("wrong-type", 5), ("text-cut-short", 6)]


@pytest.mark.parametrize(
    ("line", "severity"),
    [
        ("color: #ff0000", "error"),
        ("text: Take #1 card", "error"),
        ("text: Gain a #pirate tag", "warning"),
        ("text: Score the # of cards in hand", "warning"),
        ("text: Roll a die # then move.", "warning"),
        ("text: &c and so on", "warning"),
        ("text: Draw a card.  #1 in playtests", None),
        ("text: Draw a card. # too strong?", None),
        ("text: Draw a card # TODO", None),
        ("score: 2 #was three", None),
        ("icon: # later", None),
        ('text: "Take #1 card" # fine', None),
        ("text: Play C# minor", None),
    ],
)
def test_a_number_sign_that_cuts_text(tmp_path, line, severity):
    _, problems = read_deck(tmp_path, "cards.yaml", f"- name: A\n  {line}\n")
    expected = [("text-cut-short", severity, 2)] if severity else []
    assert [(found.code, found.severity, found.line) for found in problems] == expected


def test_commas_between_braces_cut_text(tmp_path):
    _, problems = read_deck(tmp_path, "cards.yaml", "- {name: A, text: Aim, fire, reload, icon: }\n")
    assert places(problems) == [("text-cut-short", 1)]


@pytest.mark.parametrize(
    "text", ["Worth **{{ score }}** :two-coins: at the end.", ":cat: first", "Pay :cat:"]
)
def test_icons_need_no_quotes(tmp_path, text):
    cards, problems = read_deck(tmp_path, "cards.yaml", f"- name: A\n  text: {text}\n  score: 2\n")
    assert (cards[0]["text"], problems) == (text, [])


def test_a_forgotten_dash_is_one_mistake(tmp_path):
    _, problems = read_deck(tmp_path, "cards.yaml", "- name: A\n  score: 1\n  name: B\n  score: 2\n")
    assert places(problems) == [("duplicate-key", 3)]
    assert "`- `" in problems[0].hint


def test_anchors_and_merges(tmp_path):
    text = "- &crew {name: A, type: Crew, score: 1}\n- <<: *crew\n  name: B\n"
    cards, problems = read_deck(tmp_path, "cards.yaml", text)
    assert (cards[1], problems) == ({"id": "b", "name": "B", "count": 1, "score": "1", "type": "Crew"}, [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("- &a [*a]\n", ("syntax-error", 1)),
        ("- name: A\n---\n- name: B\n", ("syntax-error", 3)),
        ("- name: !!python/object/apply:os.getcwd []\n", ("syntax-error", 1)),
        ("name: A\ntext: B\n", ("wrong-type", 1)),
        ("- name: A\n- B\n", ("wrong-type", 2)),
        ("- name: A\n  text: [Action]\n", ("wrong-type", 2)),
        ("- name: A\n  Name: B\n", ("duplicate-key", 2)),
        ("- name: A\n  text: a\u2028b\n  count: x\n", ("wrong-type", 3)),
        ("- [", ("syntax-error", 1)),
        ("", ("nothing-to-print", 1)),
    ],
)
def test_what_is_not_a_list_of_cards(tmp_path, text, expected):
    assert places(read_deck(tmp_path, "cards.yaml", text)[1]) == [expected]


def test_a_dash_too_many_is_suggested(tmp_path):
    _, (found,) = read_deck(tmp_path, "cards.yaml", "- name: A\n- text: Draw.\n")
    assert (found.code, found.line, "dash" in found.hint) == ("missing-key", 2, True)
