from click.testing import CliRunner

from generator.cli.main import main
from tests.support.generated import MANUALS


def explain(*arguments):
    return CliRunner().invoke(main, ["explain", *arguments])


def test_without_a_code_it_lists_them_all():
    assert set(MANUALS) <= set(explain().stdout.split())


def test_a_code_is_explained_with_its_examples():
    said = explain("text-cut-short").stdout
    assert said.index("starts a comment") < said.index("text: Take the #1") < said.index('text: "Take the #1')


def test_an_unknown_code_is_wrong_usage():
    result = explain("deck-cuont")
    assert (result.exit_code, "Did you mean 'deck-count'?" in result.output) == (2, True)
