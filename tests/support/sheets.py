"""Components printed on sheets, and read back."""

from pathlib import Path

from generator.diagnostics import Report
from generator.layout.context import BuildContext
from generator.model.game import Game
from generator.model.options import Options
from generator.model.settings import GameSettings
from generator.pipeline.sheet_files import plan_sheets
from tests.support.paper import read_pages


def planned(components, title="Test Game", **options):
    """The plan for `components`, and its diagnostics."""
    game = Game("test", Path(__file__).parent, GameSettings(title=title))
    problems = Report()
    return plan_sheets(BuildContext(game, Options(**options)), components, problems), list(problems)


def sheets_pdf(components, **options):
    plan, problems = planned(components, **options)
    assert not problems
    return b"".join(plan.files()["cards.pdf"])


def printed_pages(components, **options):
    return read_pages(sheets_pdf(components, **options))
