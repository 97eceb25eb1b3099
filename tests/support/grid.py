"""The grid of the page, worked by mouse or by keyboard alone."""

from selenium.webdriver import ActionChains, Keys

from tests.support.page import one

CURRENT = "document.getElementById(document.querySelector('.cells').getAttribute('aria-activedescendant'))"
_SHORTCUTS = {"Add": Keys.ENTER, "Copy": Keys.SHIFT + Keys.ENTER, "Delete": Keys.DELETE}


def cell(row, field):
    """The selector of a cell. Rows are counted from 1, as they are shown."""
    return f'.cells [aria-rowindex="{row + 1}"] [data-field="{field}"]'


class Grid:
    def __init__(self, page, by_mouse=True):
        self.page, self.by_mouse = page, by_mouse
        page.find(cell(1, "name"))

    def keys(self, *keys):
        """Types, wherever the focus goes meanwhile."""
        ActionChains(self.page.browser, 0).send_keys(*keys).perform()

    def column(self, field):
        return self.page.texts(f'.cells .rows [data-field="{field}"]')

    def shows(self, field, texts):
        self.page.wait_until(lambda: self.column(field) == texts)

    def at(self):
        return tuple(self.page.get(f"[{CURRENT}.parentNode.ariaRowIndex - 1, {CURRENT}.dataset.field]"))

    def _arrows(self, start, end):
        fields = self.page.get(
            "[...document.querySelectorAll('.headings [data-field]')].map(it => it.dataset.field)"
        )
        down, across = end[0] - start[0], fields.index(end[1]) - fields.index(start[1])
        return Keys.DOWN * down + Keys.UP * -down + Keys.RIGHT * across + Keys.LEFT * -across

    def go(self, row, field):
        if self.by_mouse:
            return self.page.find(cell(row, field)).click()
        self.page.tab_to(".cells")
        return self.keys(self._arrows(self.at(), (row, field)) or Keys.ESCAPE)

    def select(self, start, end):
        if self.by_mouse:
            first, last = (self.page.find(cell(*each)) for each in (start, end))
            return ActionChains(self.page.browser, 0).drag_and_drop(first, last).perform()
        self.go(*start)
        return self.page.press(Keys.SHIFT, self._arrows(start, end))

    def sort(self, field):
        self.go(0, field)
        if not self.by_mouse:
            self.keys(Keys.ENTER)

    def do(self, label):
        """Adds, copies or deletes the selected cards."""
        found = self.page.button(label)
        return found.click() if self.by_mouse else self.page.press(Keys.CONTROL, _SHORTCUTS[label.split()[0]])

    def push(self, label):
        found = self.page.button(label)
        return found.click() if self.by_mouse else found.send_keys(Keys.ENTER)

    def undo(self):
        return self.page.button("Undo").click() if self.by_mouse else self.page.press(Keys.CONTROL, "z")

    def paste(self, text):
        """Puts text on the browser's clipboard, and presses Ctrl+V."""
        put = "it => it.clipboardData.setData('text/plain', arguments[0])"
        self.page.browser.execute_script(f"addEventListener('copy', {put}, {{once: true}})", text)
        self.page.press(Keys.CONTROL, "c", "v")

    def copied(self):
        self.page.get(
            "addEventListener('copy', it => window.copied = it.clipboardData.getData('text/plain'))"
        )
        self.page.press(Keys.CONTROL, "c")
        return self.page.get("window.copied")

    def saved(self, name="cards.csv"):
        """The file, once every edit has been written or refused."""
        self.page.wait_for(f"!{one('#grid .tally')}.textContent.includes('Saving')")
        return self.page.read(name)
