"""Every operator, filter, test and function, given values that it cannot work on."""

import re
from itertools import product

import pytest

import generator
from generator.diagnostics import Mistake, Report
from generator.layout.keys import VALUE_KEYS
from generator.pipeline.reading import read_game
from generator.templating.environment import _TEXT_METHODS
from generator.templating.sandbox import compile_template, new_environment
from generator.templating.views import GameView
from tests.support.games import write_game
from tests.support.layouts import layout_game

PYTHON = re.compile(
    r"\b(?:str|dict|tuple|bool|None|NoneType|Blank|Items|Pairs|Whole|Fraction|\w+View|Undefined|Unknown|"
    r"Markup|\w+Error|object|operand|instances?|iterable|subscriptable|callable|unhashable|attribute|"
    r"positional|arguments?|literal|indices|concatenate|sequence|built-in|function|method|lambda|"
    r"generator|codec|do_\w+|safe_\w+)\b|'(?:int|float|list)'|0x[0-9a-f]{4}|__\w+__|range\(\d"
)
VALUES = ["card.word", "card.whole", "card.half", "card.empty", "card.some", "card.pairs", "card", "cards"]
VALUES += ["sides", "sides.north", "none", "true", "0", "range", "range(3)", "card.word.upper", "missing"]
FEW = ["card.word", "card.half", "card.empty", "card.some", "none", "-1"]
OPERATORS = ["+", "-", "*", "/", "//", "%", "**", "~", "<", ">", "<=", ">=", "==", "in", "not in"]
CARDS = (
    "- {name: A, word: X, whole: 2, half: 1.5, some: [a, 1], pairs: {a: 1}}\n- {name: B, empty: 1, count: 0}"
)
ENVIRONMENT = new_environment()


@pytest.fixture(scope="module")
def names(tmp_path_factory):
    files = {"game.yaml": "tables: {sides: {}}", "cards.yaml": CARDS, "sides.csv": "name,hue\nNorth,red"}
    view = GameView(read_game(write_game(tmp_path_factory.mktemp("values"), files))[0], Report())
    return view.names | {"card": view.names["cards"]["a"]}


def values_of(expressions, names):
    return [ENVIRONMENT.compile_expression(each, undefined_to_none=False)(names) for each in expressions]


def messages(templates, names):
    """What each template says of every first value `a`, with a few of each further value `b`."""
    said = set()
    firsts, seconds = values_of(VALUES, names), values_of(FEW, names)
    for template in templates:
        for a, b in product(firsts, seconds if re.search(r"\bb\b", template) else [0]):
            try:
                compile_template(template)(names | {"a": a, "b": b})
            except Mistake as problem:
                said.add(f"{problem.message} {problem.hint}")
    return said


def forms():
    filters = [name for name in ENVIRONMENT.filters if not name.startswith("_")]
    tests = [name for name in ENVIRONMENT.tests if name.isidentifier()]
    calls = ("", "(b)", "(b, b)", "(wrong=1)")
    return {
        "operators": [f"{{{{ {x} {sign} {y} }}}}" for sign in OPERATORS for x, y in ("ab", "ba")]
        + ["{{ -a }}", "{{ +a }}", "{{ a[b] }}", "{{ b[a] }}", "{{ a[b:] }}", "{{ a.b.c }}", "{{ {a: b} }}"]
        + [
            "{{ a() }}",
            "{{ a(b) }}",
            "{{ range(*a) }}",
            "{{ range(**a) }}",
            "{{ cards[a] }}",
            "{{ sides[a] }}",
        ],
        "filters": [f"{{{{ a | {name}{call} }}}}" for name in filters for call in calls]
        + [f"{{{{ a | {name}(attribute=b) }}}}" for name in ("map", "sum", "sort", "min", "join", "unique")],
        "tests": [f"{{{{ a is {name}{call} }}}}" for name in tests for call in calls[:2]],
        "functions": [
            f"{{{{ {name}({of}) }}}}" for name in ENVIRONMENT.globals for of in ("", "a", "1, 2, a")
        ]
        + [f"{{{{ 'a b'.{name}({of}) }}}}" for name in sorted(_TEXT_METHODS) for of in ("", "a", "'a', a")],
        "statements": [
            "{% for x in a %}{{ loop.previtem }}{{ loop.cycle() }}{% endfor %}",
            "{% for x in a %}{{ loop(x) }}{% endfor %}",
            "{% for x, y in a %}{% endfor %}",
            "{% set x, y = a %}",
            "{% set a.x = 1 %}",
            "{% include a %}",
            "{% macro m(x) %}{{ x - 1 }}{% endmacro %}{{ m(a) }}{{ m() }}",
            "{% macro m() %}{% endmacro %}{{ m(a) }}",
            "{{ (1 if false) + 1 }}",
            "{{ range(x=1, x=2) }}",
            "{{ a.__class__ }}",
            "{{ range(10 ** 9) }}",
            "{{ 10.0 ** 999 }}",
            "{{ 1 2 }}",
            "{{ a }}!",
            "{{ a.'b' }}",
            r"{{ '\x' }}",
            "{{ a if a is nothing }}",
            "{{ (a | nothing) if true }}",
        ],
    }


@pytest.mark.parametrize("kind", forms())
def test_no_message_has_a_word_of_pythons(kind, names):
    said = messages(forms()[kind], names)
    assert len(said) > 10
    # What the designer typed may be quoted.
    assert {
        each for each in said if PYTHON.search(re.sub(r"^`is \w+`|^dict\(\)|`__class__`", "", each))
    } == set()


@pytest.mark.parametrize("value", ["card.pairs", "range(3)", "card.word.upper", "[none]", "cards", "(1, 2)"])
def test_nor_has_a_message_about_a_keys_value(tmp_path, value):
    elements = "".join(f'\n  - {{{key}: "{{{{ {value} }}}}"}}' for key in VALUE_KEYS)
    found = generator.check(layout_game(tmp_path, f"elements:{elements}", CARDS))
    assert len(found) > 20
    assert [each.message for each in found if PYTHON.search(f"{each.message} {each.hint}")] == []


def found_in(tmp_path, element, cards, **files):
    layout = f"elements:\n  - {{text: Hi, margin: 6}}\n  - {element}\n"
    game = {"game.yaml": "decks: {cards: {layout: own}}\nignore: [unprinted-field]\n" + files.pop("more", "")}
    game |= {"cards.csv": cards, "layouts/own.yaml": layout}
    game |= {name.replace("_", "."): text for name, text in files.items()}
    return [each for each in generator.check(write_game(tmp_path, game)) if each.severity == "error"]


@pytest.mark.parametrize(
    ("element", "typed", "said"),
    [
        ("{for: n in range(card.cost)}", "X", "range() needs whole numbers, and is given the text 'X'."),
        ("{for: n in range(card.cost)}", "1.5", "range() needs whole numbers, and is given the number 1.5."),
        ("{width: '{{ card.size * 2 - card.cost }}'}", "X", "`-` needs numbers, and is given the number 6"),
        ("{width: '{{ card.size / card.cost }}'}", "0", "`/` cannot divide by 0."),
        ("{if: card.size > 1 and card.cost > 1}", "X", "`>` cannot compare text with a number."),
        ("{width: '{{ card.cost | round }}'}", "X", "`round` needs numbers"),
        ("{width: '{{ card.cost }}'}", "wide", "'wide' is not a length"),
        ("{let: {n: '{{ card.cost }}'}, width: '{{ n + 1 }}'}", "X", "`+` needs numbers"),
        ("{for: n in card.cost | string, width: '{{ n }}'}", "wide", "'wide' is not a length"),
        ("{fill: \"{{ ('red' if card.cost == 2 else card.cost) | darken }}\"}", "rde", "not a colour"),
        ("{icon: \"{{ 'cat' if card.cost == 2 else card.cost }}\", margin: 20}", "caat", "no icon 'caat'"),
    ],
)
def test_a_mistake_names_the_cell_and_the_layouts_line(tmp_path, element, typed, said):
    (found,) = found_in(tmp_path, element, f"name,size,cost\nA,3,2\nB,3,{typed}\n")
    assert (found.file.endswith("cards.csv"), found.span.cell) == (True, "C3")
    assert said in found.message
    assert "Line 3 of layouts/own.yaml reads the cost of 'B'" in found.message


@pytest.mark.parametrize(
    "element",
    ["{if: 'keywords[card.keyword].text'}", "{for: word in card.keyword, if: 'keywords[word].text'}"],
)
def test_a_mistyped_key_is_the_cards_mistake_and_a_deck_may_be_called_keywords(tmp_path, element):
    game = {
        "game.yaml": "decks: {cards: {layout: own}, keywords: {}}\nkeywords: {Raid: {}}",
        "cards.csv": "name,keyword\nAlpha,link\nBeta,lnk\n",
        "keywords.yaml": "- {name: Link, text: An ally.}",
        "layouts/own.yaml": f"elements: [{{text: Hi, margin: 6}}, {element}]",
    }
    (found,) = generator.check(write_game(tmp_path, game))
    assert (found.code, found.span.cell, found.hint) == ("unknown-card", "B3", "Did you mean 'link'?")
    assert "Line 1 of layouts/own.yaml reads the keyword of 'Beta'" in found.message


def test_a_name_that_the_layout_mistypes_is_reported_once_at_the_layout(tmp_path):
    (found,) = found_in(tmp_path, "{if: card.cots and card.name}", "name,cost\ncots,1\nB,2\n")
    assert (found.file.endswith("own.yaml"), found.line) == (True, 3)


def test_a_wrong_value_in_a_table_is_reported_once_in_its_cell(tmp_path):
    files = {"more": "tables: {sides: {}}", "sides_csv": "name,hue\nNorth,red\nSouth,grean\n"}
    cards = "name,side\nA,South\nB,South\n"
    (found,) = found_in(tmp_path, "{fill: '{{ sides[card.side].hue }}'}", cards, **files)
    assert (found.file.endswith("sides.csv"), found.span.cell) == (True, "B3")
    assert found.message == "'grean' is not a colour. Line 3 of layouts/own.yaml reads it."
