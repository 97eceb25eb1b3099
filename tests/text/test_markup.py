import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.text.markup import escape, parse, parse_line


def shown(text):
    return "".join(
        f"[{'b' * run.bold}{'i' * run.italic}{'@' * run.icon}|{run.text}]" if any(run[1:]) else run.text
        for run in parse_line(text)
    )


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        ("a **b** *c* _d_ __e__", "a [b|b] [i|c] [i|d] [b|e]"),
        ("***both***", "[bi|both]"),
        ("**bold *and* more**", "[b|bold ][bi|and][b| more]"),
        ("**Flying.** Then", "[b|Flying.] Then"),
        ("**+2**, and", "[b|+2], and"),
        ("Pay :two-coins::two-coins: now", "Pay [@|two-coins][@|two-coins] now"),
        (r"\*as typed\* \:cat:", "*as typed* :cat:"),
    ],
)
def test_markup(typed, result):
    assert shown(typed) == result


@pytest.mark.parametrize(
    "typed",
    [
        "one *unclosed",
        "one **unclosed",
        "2*3*4",
        "Range 5*, damage 2*.",
        "x*2 and y*3",
        "2 * 3 * 4",
        "power */* and */*",
        "snake_case_name",
        "fill in ____ and ____",
        "at 10:30:45, or a:b:c",
        "Note: this: that",
        "<i>tag and <b>pair</b>",
        r"C:\games\new",
    ],
)
def test_what_is_not_markup_stays_as_typed(typed):
    assert shown(typed) == typed


def test_lists_need_more_than_one_line():
    assert [p.marker for p in parse("Choose:\n- one\n* two\n\n3. three")] == ["", "•", "•", "3."]
    assert parse("- 2")[0].runs[0].text == "- 2"


@given(st.text("ab *_:\\1-", max_size=30))
def test_escaped_text_is_never_changed(text):
    assert shown(escape(text)) == text


@given(st.text("ab *_1.", max_size=30))
def test_only_marks_are_ever_taken_out(text):
    def without_marks(said):
        return said.replace("*", "").replace("_", "")

    assert without_marks("".join(run.text for run in parse_line(text))) == without_marks(text)


@given(st.lists(st.sampled_from(["**", "**", "a", "é", "3", " ", "/", "."]), max_size=14).map("".join))
def test_bold_is_read_alike_whether_or_not_the_line_has_other_marks(line):
    assert shown(f":cat: {line}") == f"[@|cat] {shown(line)}"
