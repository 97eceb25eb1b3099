"""Two people at the page: one with a mouse, and one with a keyboard alone."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select

from tests.support.page import NARROW, WIDE

_STOPS = "a[href], button, input, select, [tabindex='0']"
# How many presses of Tab lead to an element. It is negative for Shift+Tab.
_TABS_TO = f"""
const within = document.querySelector('dialog[open]') ?? document;
const [to, from] = [arguments[0], document.activeElement];
const isBefore = (one, two) => one.compareDocumentPosition(two) & Node.DOCUMENT_POSITION_FOLLOWING;
const stops = [...within.querySelectorAll("{_STOPS}")].filter(it => !it.disabled && it.checkVisibility());
const between = (one, two) => stops.filter(it => isBefore(one, it) && isBefore(it, two)).length + 1;
return to === from ? 0 : isBefore(from, to) ? between(from, to) : -between(to, from);
"""


class MouseUser:
    has_mouse = True

    def __init__(self, page):
        self.page = page

    def activate(self, found):
        found.click()

    def push(self, label):
        self.activate(self.page.button(label))

    def pick(self, selector, label):
        Select(self.page.find(selector)).select_by_visible_text(label)

    def reach(self, found):
        found.click()

    def type(self, selector, text):
        self.reach(self.page.find(selector))
        self.page.press(Keys.CONTROL, "a", Keys.NULL, text)


class KeyboardUser(MouseUser):
    has_mouse = False

    def reach(self, found):
        """Presses Tab, or Shift+Tab, until an element has the focus."""
        for _ in range(6):
            if not (count := self.page.browser.execute_script(_TABS_TO, found)):
                return
            keys = ActionChains(self.page.browser)
            if count < 0:
                keys.key_down(Keys.SHIFT)
            keys.send_keys(Keys.TAB * abs(count)).key_up(Keys.SHIFT).perform()
        raise AssertionError(f"Tab does not lead to {found.get_attribute('outerHTML')}")

    def activate(self, found):
        self.reach(found)
        self.page.press(Keys.SPACE if found.tag_name == "input" else Keys.ENTER)

    def pick(self, selector, label):
        self.reach(menu := self.page.find(selector))
        labels = self.page.browser.execute_script("return [...arguments[0]].map(it => it.text)", menu)
        steps = labels.index(label) - menu.get_property("selectedIndex")
        self.page.press((Keys.DOWN if steps > 0 else Keys.UP) * abs(steps))


by_each_user = pytest.mark.parametrize(
    ("user_of", "window"), [(MouseUser, WIDE), (KeyboardUser, NARROW)], ids=["mouse-wide", "keyboard-narrow"]
)


def overflows(page, selector):
    """Whether anything in an element lies beyond the side of the window."""
    parts = f"[...document.querySelectorAll('{selector} *')].filter(it => it.checkVisibility())"
    return page.get(f"{parts}.some(it => it.getBoundingClientRect().right > innerWidth + 1)")
