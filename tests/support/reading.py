"""Games read and checked without being laid out."""

from generator.checks.run import check_game, settle
from generator.load.game import read_game
from generator.load.plain import as_plain
from generator.model.options import Options
from tests.support.games import write_game


def read(path, options=Options()):  # noqa: B008
    """The game as `show` gives it, and its diagnostics."""
    game, problems = read_game(path)
    return as_plain(game), settle(game, options, problems + check_game(game, options))


def read_deck(folder, name, content):
    """The cards of a lone file, and its diagnostics."""
    shown, problems = read(write_game(folder, {name: content}) / name)
    return shown["decks"][0]["cards"], problems


def problems_of(folder, files, **options):
    return read(write_game(folder, files), Options(**options))[1]


def places(problems):
    return [(found.code, found.line) for found in problems]
