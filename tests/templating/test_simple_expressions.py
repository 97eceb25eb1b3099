from hypothesis import given, settings
from hypothesis import strategies as st

from generator.diagnostics import Mistake
from generator.templating.sandbox import _compile_with_jinja, compile_expression
from generator.templating.simple_expressions import simple_expression

NAMES = {"card": {"name": "Cat", "cost": 2, "text": ""}, "n": 3, "tight": False, "word": "cat"}
NAMES |= {"tone": "navy", "deep": {"er": {"est": "a*b"}}}
LOOK_UPS = ("card.name", "card.cost", "card.text", "card.lost", "word.upper", "n", "tight", "nothing", "true")
LOOK_UPS += ("tone", "deep.er.est", "deep.er.upper")
ATOMS = st.sampled_from([*LOOK_UPS, "''", "'a b'", "u'a'", "'a''b'", "2", "1.5", "1.", ".5", "01", "1e3"])
FORMS = (
    "not {}",
    "({})",
    "{} and {}",
    "{} or {}",
    "{} == {}",
    "{} != {}",
    "{} < {}",
    *("{} | string", "{} | length", "{} | plain", "{} | readable", "{} | darken({})", "{} | (string)"),
    "{}if {} else {}",
    "{} if {} else {}",
)
EXPRESSIONS = st.recursive(
    ATOMS, lambda inner: st.builds(str.format, st.sampled_from(FORMS), inner, inner, inner), max_leaves=8
)


def outcome(compile_text, text):
    try:
        value = compile_text(text)(NAMES)
    except Mistake as fault:
        return fault.code, fault.message
    return callable(value) or (type(value), value)


@settings(max_examples=400)
@given(EXPRESSIONS)
def test_an_expression_gives_what_jinja_would(text):
    assert outcome(compile_expression, text) == outcome(_compile_with_jinja, text)


def test_the_usual_conditions_are_simple():
    assert simple_expression("9 if card.name != '' and not tight else 0.5")(NAMES) == 9
    assert simple_expression("card.name | upper") is None
