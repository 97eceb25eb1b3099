"""A preview in a process or a thread of its own, and browsers to look at it with."""

import asyncio
import gc
import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path

# Selenium would otherwise try to download a driver that is missing.
os.environ["SE_OFFLINE"] = "true"
_ROOT = Path(__file__).parents[2]
_CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
_DRIVER = shutil.which("chromedriver")
NO_BROWSER = (
    None if _CHROMIUM and _DRIVER else "Chromium is missing: apt-get install chromium chromium-driver"
)
_FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
_GECKO = shutil.which("geckodriver")
NO_FIREFOX = None if _FIREFOX and _GECKO else "Firefox or geckodriver is missing: see .ci/run"


@contextmanager
def previewing(game, *options):
    """Gives the page's address. The process must end quietly when it is told to."""
    command = [sys.executable, "-m", "generator", "preview", str(game), "--port", "0", *options]
    with subprocess.Popen(
        command, cwd=_ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())
            assert address, server.stderr.read()
            yield address[0]
        finally:
            server.terminate()
            try:
                complaints = server.communicate(timeout=30)[1]
            finally:
                server.kill()
        assert (server.returncode, complaints) == (0, "")


@contextmanager
def serving_in_a_thread(games, port=0, site=None, **options):
    """Gives the page's address, in a fraction of the time that a process takes to start."""
    from generator.preview.server import serving

    loop, stack = asyncio.new_event_loop(), AsyncExitStack()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    # As the command does. The preview collects garbage after each save, and need not search the tests' own.
    gc.freeze()
    stack.callback(gc.unfreeze)

    def run(work):
        return asyncio.run_coroutine_threadsafe(work, loop).result()

    try:
        yield run(stack.enter_async_context(serving(games, port, options, site)))
    finally:
        for work in (stack.aclose, loop.shutdown_asyncgens, loop.shutdown_default_executor):
            run(work())
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


def state_at(address):
    """The first state in which the game has been checked, as the page is sent it."""
    import aiohttp

    async def listen():
        async with aiohttp.ClientSession(address) as client, client.ws_connect("/games/0/live") as live:
            while not (state := await live.receive_json())["checked"]:
                pass
            return state

    return asyncio.run(listen())


@contextmanager
def chromium(width=1400, height=900):
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = _CHROMIUM
    # Chromium's sandbox cannot start in most containers, and only our own page is opened.
    flags = ("headless=new", "no-sandbox", "disable-gpu", "disable-dev-shm-usage", "no-proxy-server")
    offline = ("disable-background-networking", "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
    for flag in (*flags, *offline, f"window-size={width},{height}"):
        options.add_argument(f"--{flag}")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    with webdriver.Chrome(options, webdriver.ChromeService(_DRIVER)) as browser:
        yield browser


@contextmanager
def firefox():
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = _FIREFOX
    options.add_argument("-headless")
    # It then looks up no host, and our own page needs none.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    with webdriver.Firefox(options, webdriver.FirefoxService(_GECKO)) as browser:
        yield browser


def wait_for(browser, expression, seconds=60):
    """The value of a JavaScript expression, once it is true."""
    from selenium.webdriver.support.wait import WebDriverWait

    waiting = WebDriverWait(browser, seconds, poll_frequency=0.02)
    return waiting.until(lambda _: browser.execute_script(f"return {expression}"), expression)


def wait_until_at_rest(browser):
    """Until the game is checked, and every picture in sight has come."""
    wait_for(browser, "document.getElementById('status').dataset.tone !== 'busy'")
    is_in_the_window = "(at => at.top < innerHeight && at.bottom > 0)(image.getBoundingClientRect())"
    in_sight = f"image.checkVisibility() && {is_in_the_window}"
    wait_for(browser, f"[...document.images].every(image => image.complete || !({in_sight}))")
