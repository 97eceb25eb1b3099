"""From saving one card of Pirate Days to its new picture in Chromium.

python -m benchmarks.preview [--edits N]
"""

import argparse
import re
import shutil
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.paths import SHIPPED_GAMES
from tests.support.browser import NO_BROWSER, chromium, previewing, wait_until_at_rest

# The page notes the time of the first frame after the picture has been decoded.
_WATCH = """
const picture = document.querySelector('#pieces img');
window.shown = new Promise((resolve) => picture.addEventListener('load', async () => {
  await picture.decode();
  requestAnimationFrame(() => resolve(Date.now()));
}, {once: true}));
"""
_PAUSE_SECONDS = 0.5


def save_to_picture(browser, cards, number):
    edited = re.sub("flavor: .*", f"flavor: Edit number {number}.", cards.read_text("utf-8"), count=1)
    browser.execute_script(_WATCH)
    saved = time.time()
    cards.write_text(edited, "utf-8")
    return browser.execute_async_script("window.shown.then(arguments[0])") - saved * 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--edits", type=int, default=10)
    edits = parser.parse_args().edits
    if NO_BROWSER:
        sys.exit(NO_BROWSER)
    with TemporaryDirectory() as scratch:
        game = shutil.copytree(SHIPPED_GAMES / "pirate-days", Path(scratch, "pirate-days"))
        with previewing(game) as address, chromium() as browser:
            browser.get(address)
            waits = {
                "once the last save is fully checked": lambda: wait_until_at_rest(browser),
                f"{_PAUSE_SECONDS} s after the last picture": lambda: time.sleep(_PAUSE_SECONDS),
            }
            for run, (when, wait) in enumerate(waits.items()):
                times = []
                for number in range(edits):
                    wait()
                    times.append(save_to_picture(browser, game / "cards.yaml", run * edits + number))
                print(f"Saving {when}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")


if __name__ == "__main__":
    main()
