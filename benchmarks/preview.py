"""From a keystroke on the page, and from a save in an editor, to the card's new picture in Chromium.

python -m benchmarks.preview [--edits N]
"""

import argparse
import csv
import json
import shutil
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.deck import write_deck
from generator.paths import SHIPPED_GAMES
from tests.support.browser import NO_BROWSER, chromium, previewing
from tests.support.page import Page

# The page notes the time of the key, and of the first frame after the picture has been decoded.
_WATCH = """
const picture = document.querySelector(arguments[0]);
const note = (event) => (window.pressed = performance.timeOrigin + event.timeStamp);
addEventListener('keydown', note, {once: true});
window.shown = new Promise((resolve) => picture.addEventListener('load', async () => {
  await picture.decode();
  requestAnimationFrame(() => resolve(performance.timeOrigin + performance.now()));
}, {once: true}));
"""
_LARGE = '.faces [data-key="front"] img'
_BETWEEN_SAVES, _BETWEEN_KEYS = 0.5, 0.1
# After each word the typist rests. The word is then written, and the game is checked under the next one.
_WORD, _BETWEEN_WORDS = "plunder", 1.0


def made_deck(folder, cards, suffix):
    """Gives the game, its cards file, an item, the field to type in, and the start of that field's text."""
    folder.mkdir()
    (folder / "game.yaml").write_text("title: Benchmark\n")
    write_deck(file := folder / "cards.csv", cards)
    rows = list(csv.DictReader(file.read_text("utf-8").splitlines()))
    if suffix == "yaml":
        file.unlink()
        pairs = ((f"{name}: {json.dumps(value)}" for name, value in row.items()) for row in rows)
        (file := folder / "cards.yaml").write_text("".join("- " + "\n  ".join(row) + "\n" for row in pairs))
    return file, "cards/macaw_3", "text", rows[2]["text"][:40]


def pirate_days(folder):
    shutil.copytree(SHIPPED_GAMES / "pirate-days", folder)
    return folder / "cards.yaml", "cards/parrot", "flavor", "Knows where"


def shown_at(page):
    return page.browser.execute_async_script("window.shown.then(arguments[0])")


def saves(page, file, words, edits):
    text = file.read_text("utf-8")
    for number in range(edits):
        time.sleep(_BETWEEN_SAVES)
        page.browser.execute_script(_WATCH, _LARGE)
        saved = time.time()
        file.write_text(text.replace(words, f"Edit {number} {words}", 1), "utf-8")
        yield shown_at(page) - saved * 1000


def keystrokes(page, field, edits):
    page.find(f"#edit-panel [name={field}]").click()
    for number in range(edits):
        time.sleep(_BETWEEN_KEYS if number % len(_WORD) else _BETWEEN_WORDS)
        page.browser.execute_script(_WATCH, _LARGE)
        page.press(_WORD[number % len(_WORD)])
        yield shown_at(page) - page.get("window.pressed")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--edits", type=int, default=14)
    edits = parser.parse_args().edits
    if NO_BROWSER:
        sys.exit(NO_BROWSER)
    with TemporaryDirectory() as scratch, chromium() as browser:
        games = {
            f"{cards:,} cards in {suffix.upper()}": made_deck(
                Path(scratch, f"{suffix}{cards}"), cards, suffix
            )
            for cards in (60, 2000)
            for suffix in ("csv", "yaml")
        } | {"Pirate Days": pirate_days(Path(scratch, "pirate-days"))}
        for name, (file, item, field, words) in games.items():
            with previewing(file.parent) as address:
                page = Page(browser, file.parent, address).open(f"#cards?open={item}")
                runs = {"save": list(saves(page, file, words, edits))}
                page.rest()
                runs["key"] = list(keystrokes(page, field, edits))
            said = (f"{way} {statistics.median(ms):.0f} ms (worst {max(ms):.0f})" for way, ms in runs.items())
            print(f"{name}: {', '.join(said)}")


if __name__ == "__main__":
    main()
