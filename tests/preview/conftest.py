from contextlib import ExitStack

import pytest

from generator.preview.workshop import Site
from tests.support.browser import NO_BROWSER, NO_FIREFOX, chromium, firefox, serving_in_a_thread
from tests.support.games import write_game
from tests.support.page import COUNT_REQUESTS, NARROW, WIDE, Page


@pytest.fixture(scope="session")
def browser():
    if NO_BROWSER:
        pytest.skip(NO_BROWSER)
    with chromium() as opened:
        opened.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": COUNT_REQUESTS})
        yield opened


@pytest.fixture(scope="session")
def firefox_browser():
    if NO_FIREFOX:
        pytest.skip(NO_FIREFOX)
    with firefox() as opened:
        yield opened


@pytest.fixture(params=[WIDE, NARROW], ids=["wide", "narrow"])
def size(request):
    return request.param


@pytest.fixture
def visit(browser, tmp_path):
    """`visit(files)` serves a game of those files, or `visit(path)` one that is there, and opens its page."""
    with ExitStack() as servers:
        pages = []

        def start(files, place="", size=WIDE, read_only=False, **options):
            game = write_game(tmp_path, files) if isinstance(files, dict) else files
            site = Site(tmp_path / "output", read_only)
            address = servers.enter_context(serving_in_a_thread([game], site=site, **options))
            pages.append(Page(browser, game, address))
            return pages[-1].open(place, size)

        yield start
        browser.execute_script("if (location.host) sessionStorage.clear()")
        browser.get("about:blank")
        assert [error for page in pages for error in page.script_errors()] == []
