import subprocess
import sys
from functools import partial

import pytest

from generator import limits
from generator.diagnostics import Mistake
from generator.templating.sandbox import compile_expression, compile_template
from generator.templating.values import BLANK, as_number

RUNAWAYS = [
    "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
    "{{ 9 ** (9 ** 9) }}",
    "{{ 'ab' * 10 ** 10 }}",
    "{{ [0] * 10 ** 10 }}",
    "{% set n = namespace(s='ab') %}{% for a in range(99) %}{% set n.s = n.s ~ n.s %}{% endfor %}",
    "{% set n = namespace(s=[1]) %}{% for a in range(99) %}{% set n.s = [n.s, n.s] %}{% endfor %}{{ n.s }}",
    "{% set n = namespace(s=3) %}{% for a in range(99) %}{% set n.s = n.s * n.s %}{% endfor %}",
    "{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}",
    "{{ ('a' * 100000).replace('a', 'b' * 100000) }}",
    "{{ range(99999) | join('b' * 100000) }}",
    "{{ 'a\nb' | indent(10 ** 10) }}",
    "{{ [1] | batch(10 ** 10, 0) }}",
    "{{ 1 | round(-10 ** 10) }}",
    "{% for a in range(99999) %}{{ 'x' * 1000 }}{% endfor %}",
]
CAPPED = """
import resource, sys
from generator.diagnostics import Mistake
from generator.templating.sandbox import compile_template
resource.setrlimit(resource.RLIMIT_AS, (600_000_000, 600_000_000))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
for text in sys.argv[1:]:
    try:
        compile_template(text)({})
    except Mistake as problem:
        print(problem.code, type(problem.__cause__).__name__)
"""


def problem_with(text, **names):
    with pytest.raises(Mistake) as raised:
        compile_template(text)(names)
    return raised.value


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
def test_runaway_templates_are_refused_within_a_cap_on_memory_and_time():
    said = subprocess.run([sys.executable, "-c", CAPPED, *RUNAWAYS], capture_output=True, text=True).stdout
    assert said.count("limit-exceeded") == len(RUNAWAYS)
    assert "MemoryError" not in said


def test_a_slow_template_is_stopped(monkeypatch):
    monkeypatch.setattr(limits, "TEMPLATE_SECONDS", 0.001)
    assert "seconds" in problem_with("{% for a in range(99999) %}{% endfor %}").message


@pytest.mark.parametrize(
    "text",
    [
        "{{ ''.__class__ }}",
        "{{ cycler.__init__.__globals__ }}",
        "{{ '{0.__class__}'.format(1) }}",
        "{{ '' | attr('__class__') }}",
        "{{ 'a'.center(10 ** 10) }}",
        "{{ '%9999999999d' % 1 }}",
        "{{ place.read_text() }}",
        "{% include 'game.yaml' %}",
        "{{ items.append(1) }}",
    ],
)
def test_templates_reach_nothing_but_content(text, tmp_path):
    assert problem_with(text, place=tmp_path, items=[]).code in ("template-error", "unknown-lookup")


@pytest.mark.parametrize("attribute", ["func", "args", "keywords"])
def test_a_function_does_not_give_away_what_it_was_made_with(attribute):
    draw = partial(max, "secret", default="secret")
    assert problem_with(f"{{{{ draw.{attribute} }}}}", draw=draw).code == "template-error"


def test_a_problem_has_its_line_and_the_nearest_name():
    problem = problem_with("one\ntwo {{ ship.mast }}", ship={"masts": 3})
    assert (problem.code, problem.span.line, problem.hint) == ("unknown-lookup", 2, "Did you mean 'masts'?")


def test_numbers_compute_as_numbers_and_print_as_typed():
    names = {"a": as_number("+2"), "b": as_number("007"), "c": as_number("1.10")}
    assert compile_template("{{ a }} {{ b }} {{ c }} {{ a + b }} {{ c > 1 }}")(names) == "+2 007 1.10 9 True"
    assert compile_expression("a == 2 and a == '+2'")(names)


def test_an_empty_field_adds_nothing_and_is_neither_more_nor_less():
    assert compile_expression("[a + 3, a > 3, a < 3, a or 'none']")({"a": BLANK}) == [3, False, False, "none"]


def test_a_field_may_have_the_name_of_a_method():
    assert compile_template("{{ bag.items }}")({"bag": {"items": 4}}) == "4"
