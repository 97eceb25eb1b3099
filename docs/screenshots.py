"""Takes the manual's pictures of the preview. It needs Chromium.

python docs/screenshots.py
"""

import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from selenium.webdriver import ActionChains

DOCS = Path(__file__).resolve().parent
sys.path.insert(0, str(DOCS.parent))

from tests.support.browser import chromium, serving_in_a_thread  # noqa: E402
from tests.support.games import write_game  # noqa: E402
from tests.support.page import Page, one  # noqa: E402

SETTINGS = "title: Wildwood\ntheme: fantasy\n"
CARDS = """Name,Faction,Type,Cost,Attack,Health,Icon,Text,Count
Ember Fox,Fire,Beast,2,3,1,fox,"When it attacks, deal 1 damage to any target.",3
Tide Serpent,Water,Beast,4,3,5,sea-serpent,**Summon:** return a card to its owner's hand.,2
Old Oak,Nature,Guardian,5,2,8,oak,Your other creatures have +1 health.,1
Cinder Imp,Fire,Spirit,1,2,1,imp,It cannot block.,4
Reed Heron,Water,Beast,2,1,3,heron,"**Summon:** draw a card, then discard one.",3
Moss Golem,Nature,Guardian,6,6,6,rock-golem,It heals fully at the end of your turn.,1
Marsh Light,Water,Spirit,1,1,1,spark-spirit,It cannot be blocked by a Guardian.,4
Thorn Boar,Nature,Beast,3,4,2,boar,It may attack on the turn that you play it.,2
"""
SIZE = (1340, 780)


def save(page, name):
    page.rest()
    shot = Image.open(BytesIO(page.browser.get_screenshot_as_png())).convert("RGB")
    shot.save(DOCS / f"{name}.png", optimize=True)


def take_all(page):
    page.open("#cards?open=cards/ember_fox", SIZE).wait_for(f"{one('#edit-panel [name=text]')}?.value")
    save(page, "workshop")
    page.button("Layout").click()
    page.wait_for(f"{one('#layout-overlay')}?.ariaBusy === 'false'")
    ActionChains(page.browser).move_to_element_with_offset(
        page.find("#layout-overlay"), 30, 55
    ).click().perform()
    save(page, "workshop-layout")
    page.button("Edit all").click()
    page.find(".current-card img[src]")
    save(page, "workshop-grid")
    page.open("?seed=7#play", SIZE).find("#play .stack").send_keys("s6")
    for _ in range(2):
        page.find("#play .hand .card").send_keys("a")
    page.wait_for("document.getAnimations().length === 0")
    save(page, "workshop-play")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        game = write_game(Path(folder), {"game.yaml": SETTINGS, "cards.csv": CARDS})
        with serving_in_a_thread([game]) as address, chromium() as browser:
            take_all(Page(browser, game, address))
