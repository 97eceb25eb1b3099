"""The preview's page in a browser, used as a person uses it."""

from contextlib import suppress
from io import BytesIO
from urllib.error import HTTPError
from urllib.request import urlopen

from PIL import Image

from tests.support.browser import wait_for, wait_until_at_rest

WIDE, NARROW = (1400, 900), (700, 800)
_PRECEDES = 2
IS_CLEAN = "document.getElementById('status').textContent === 'No problems'"

# Counts the requests under way, so that a test can wait for all that a view asks for.
COUNT_REQUESTS = """window.requests = 0;
window.fetch = (real => async (...asked) => {
  window.requests++;
  try {
    const reply = await real(...asked);
    await reply.clone().blob();
    return reply;
  } finally {
    setTimeout(() => window.requests--, 10);
  }
})(fetch);"""
_HOLD = """const [path, method, isSent] = arguments, real = fetch, name = `held${Math.random()}`;
let isUsed = false;
window.fetch = async (address, how) => {
  if (isUsed || !address.includes(path) || (how?.method ?? 'GET') !== method) return real(address, how);
  isUsed = true;
  const reply = isSent && await real(address, how);
  await new Promise(go => window[name] = {go});
  return reply || real(address, how);
};
return `window['${name}']`;"""


def one(selector):
    """The JavaScript for an element."""
    return f"document.querySelector({selector!r})"


class Page:
    def __init__(self, browser, game, address):
        self.browser, self.game, self.address = browser, game, address

    def open(self, place="", size=WIDE):
        """Loads the page afresh, as at `#cards?open=cards/ship`."""
        self.resize(*size)
        self.browser.get("about:blank")
        self.browser.get(self.address + place)
        self.rest()
        return self

    def resize(self, width, height):
        if self.browser.name == "firefox":
            return self.browser.set_window_size(width, height)
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        return self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def get(self, expression):
        return self.browser.execute_script(f"return {expression}")

    def wait_for(self, expression, seconds=60):
        return wait_for(self.browser, expression, seconds)

    def wait_until(self, holds, seconds=60):
        """For what is not on the page, such as a file's bytes."""
        from selenium.webdriver.support.wait import WebDriverWait

        return WebDriverWait(self.browser, seconds, poll_frequency=0.02).until(lambda _: holds())

    def rest(self):
        self.wait_for("document.getElementById('status').dataset.tone !== 'busy' && !window.requests")
        wait_until_at_rest(self.browser)

    def hold(self, path, method="GET", is_sent=True):
        """Keeps back the next such request, or its reply. Gives JavaScript that is true once it waits."""
        return self.browser.execute_script(_HOLD, path, method, is_sent)

    def let_go(self, held):
        self.wait_for(f"{held} && !{held}.go()")

    def find(self, selector):
        return self.wait_for(one(selector))

    def button(self, label):
        """The button or link in sight that has these words."""
        buttons = "[...document.querySelectorAll('button, a')]"
        fits = f"[it.textContent.trim(), it.ariaLabel].includes({label!r})"
        return self.wait_for(f"{buttons}.findLast(it => {fits} && it.checkVisibility() && !it.disabled)")

    def texts(self, selector):
        found = f"[...document.querySelectorAll({selector!r})]"
        return self.get(f"{found}.filter(it => it.checkVisibility()).map(it => it.innerText.trim())")

    def press(self, *keys):
        """Types into whatever has the focus."""
        self.browser.switch_to.active_element.send_keys(*keys)

    def tab_to(self, target):
        """Presses Tab, or Shift+Tab, until an element, or the one that a selector finds, has the focus."""
        from selenium.webdriver import ActionChains, Keys

        where = "return (at => [at.compareDocumentPosition(arguments[0]), at.matches('.cells')])"
        for _ in range(80):
            found = self.find(target) if isinstance(target, str) else target
            position, is_in_grid = self.browser.execute_script(f"{where}(document.activeElement)", found)
            if not position:
                return
            keys = ActionChains(self.browser, 0).send_keys(Keys.ESCAPE * is_in_grid)
            if position & _PRECEDES:
                keys.key_down(Keys.SHIFT)
            keys.send_keys(Keys.TAB).key_up(Keys.SHIFT).perform()
        raise AssertionError(f"Tab does not reach {target}")

    def is_in_sight(self, selector):
        """Whether all of an element is in the window, with nothing over its middle."""
        return self.get(
            """(it => { const at = it.getBoundingClientRect();
            const top = document.elementFromPoint(at.x + at.width / 2, at.y + at.height / 2);
            return at.top >= 0 && at.left >= 0 && at.bottom <= innerHeight && at.right <= innerWidth
              && it.contains(top); })"""
            f"({one(selector)})"
        )

    def picture(self, selector):
        def fetched():
            address = self.wait_for(
                f"(it => it?.complete && it.naturalWidth && it.currentSrc)({one(selector)})"
            )
            # The server may be ahead of the page, and no longer have it.
            with suppress(HTTPError), urlopen(address) as reply:
                return Image.open(BytesIO(reply.read()))

        return self.wait_until(fetched)

    def read(self, name):
        return (self.game / name).read_bytes().decode()

    def save(self, name, text):
        """In one step, so that no reading meets half of it by chance."""
        (staged := self.game / ".saving").write_bytes(text.encode())
        staged.replace(self.game / name)

    def script_errors(self):
        return [entry for entry in self.browser.get_log("browser") if entry["source"] != "network"]
