"""The panel beside the large card, used with the mouse or with the keyboard alone."""

from selenium.webdriver import ActionChains, Keys

from tests.support.page import one


def box(field):
    return f"#edit-panel [name={field}]"


class Panel:
    def __init__(self, page, by_mouse=True, file="cards.csv"):
        self.page, self.by_mouse, self.file = page, by_mouse, file
        page.find("#edit-panel [name]")

    def keys(self, *keys, holding=None):
        """Presses keys as a person does: nothing is given the focus first, and the caret is not moved."""
        actions = ActionChains(self.page.browser)
        if holding:
            actions.key_down(holding).send_keys(*keys).key_up(holding).perform()
        else:
            actions.send_keys(*keys).perform()

    def click(self, target):
        self.page.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", target)
        target.click()

    def push(self, label):
        target = self.page.button(label)
        if self.by_mouse:
            return self.click(target)
        self.page.tab_to(target)
        return self.keys(Keys.ENTER)

    def enter(self, field):
        """Goes to the end of a field."""
        (self.click if self.by_mouse else self.page.tab_to)(self.page.find(box(field)))
        self.keys(Keys.END, holding=Keys.CONTROL)

    def retype(self, field, *keys):
        self.enter(field)
        self.keys("a", holding=Keys.CONTROL)
        self.keys(*keys)

    def shows(self, field, value):
        self.page.wait_for(f"{one(box(field))}?.value === {value!r}")

    def caret(self):
        return self.page.get(
            "(({name, value, selectionStart}) => [name, value, selectionStart])(document.activeElement)"
        )

    def has_written(self, text):
        self.page.wait_until(lambda: text in self.page.read(self.file))

    def is_on(self, name):
        self.page.wait_for(f"{one('.about h2')}.textContent === {name!r}")

    def front(self):
        return self.page.picture("#closeup [data-key=front] img")
