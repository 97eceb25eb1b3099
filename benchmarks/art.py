"""Times illustrated decks beside the floor, img2pdf and an older checkout. Linux and macOS.

python benchmarks/art.py [--older CHECKOUT] [--rounds N] [--cards N N]

The floor decodes each picture once, on one core. img2pdf is timed if it is installed. Memory is the peak of
the largest process. It needs about 5 GB of room in the temporary folder.
"""

import argparse
import compileall
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from deck import write_deck
from PIL import Image, ImageChops

CHECKOUT = Path(__file__).resolve().parent.parent
POKER_WITH_BLEED = (825, 1125)
TEXT_CARDS = 540
FLOOR = "import sys, PIL.Image\nfor path in sys.argv[1:]: PIL.Image.open(path).load()"


class Run(NamedTuple):
    seconds: float
    megabytes: float


@cache
def grain():
    levels = random.Random(0).randbytes(3 * POKER_WITH_BLEED[0] * POKER_WITH_BLEED[1])
    return Image.frombytes("RGB", POKER_WITH_BLEED, levels).point(lambda level: level // 24)


def write_picture(path, seed):
    """Soft colours under film grain, which compress about as badly as a painting does."""
    colours = Image.frombytes("RGB", (22, 30), random.Random(seed).randbytes(3 * 22 * 30))
    wash = colours.resize(POKER_WITH_BLEED, Image.Resampling.BILINEAR)
    ImageChops.add(wash, ImageChops.offset(grain(), seed, seed)).save(path, compress_level=1, quality=90)


class Benchmark:
    """Every run is a whole process. Pictures are made in others, so that this one stays small."""

    def __init__(self, folder, pool, older):
        self.folder, self.pool, self.older = folder, pool, older
        self.edits = 0

    def run(self, *arguments, checkout=CHECKOUT):
        settings = os.environ | {"PYTHONPATH": str(checkout), "PRESSGANG_CACHE": str(self.folder / "cache")}
        os.sync()  # Or this run would wait for the last one's files to reach the disk.
        started = time.perf_counter()
        command = [sys.executable, *arguments]
        process = subprocess.Popen(command, cwd=self.folder, env=settings, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"Failed: {command[:6]}")
        return Run(
            time.perf_counter() - started, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
        )

    def first(self, *arguments, checkout=CHECKOUT):
        for name in ("cache", "output"):
            shutil.rmtree(self.folder / name, ignore_errors=True)
        return self.run("-m", "generator", *arguments, checkout=checkout)

    def edited(self, *arguments):
        """Run again with one card changed: its picture, or in a text deck its name."""
        self.edits += 1
        game = self.folder / arguments[-1]
        if game.is_dir():
            self.pool.submit(write_picture, next(game.glob("art/0.*")), 10_000 + self.edits).result()
        else:
            game.write_text(game.read_text("utf-8").replace("Skipper 1", "Skipper 1I", 1), "utf-8")
        return self.run("-m", "generator", *arguments)

    def art_deck(self, cards, suffix):
        game = self.folder / f"{suffix}{cards}"
        (game / "art").mkdir(parents=True)
        pictures = [game / f"art/{number}.{suffix}" for number in range(cards)]
        list(self.pool.map(write_picture, pictures, range(1, cards + 1)))
        (game / "game.yaml").write_text("title: Gallery\ndecks: {cards: {layout: image}}\n")
        rows = [f"Card {number},{path.name}\n" for number, path in enumerate(pictures)]
        (game / "cards.csv").write_text("".join(["name,art\n", *rows]))
        return game, pictures

    def builds(self, game, pictures, rounds, is_small):
        total, pdf = sum(map(megabytes, pictures)), self.folder / f"output/{game.name}/cards.pdf"
        job, other = (
            f"{len(pictures)} cards, {total:.0f} MB of {pictures[0].suffix[1:]}",
            self.folder / "other.pdf",
        )
        steps = {"floor": partial(self.run, "-c", FLOOR, *pictures)}
        if find_spec("img2pdf"):
            steps["img2pdf"] = partial(self.run, "-m", "img2pdf", "-o", other, *pictures)
        steps["first `build`"] = partial(self.first, "build", game.name)
        steps["`build` after an edit"] = partial(self.edited, "build", game.name)
        results = medians(steps, rounds)

        def report(name, result, made):
            size = f"{megabytes(made):.1f} MB, {megabytes(made) / total - 1:+.1%}" if made else ""
            row(job, name, result, f"{result.seconds / results['floor'].seconds:.2f} of the floor", size)

        for name, result in results.items():
            report(name, result, {"floor": None, "img2pdf": other}.get(name, pdf))
        other.unlink(missing_ok=True)
        if is_small:
            for quality in ("high", "small"):
                report(f"`--quality {quality}`", self.first("build", "--quality", quality, game.name), pdf)
        if is_small and self.older:
            report("older `build`", self.first("build", game.name, checkout=self.older), pdf)

    def exports(self, job, game, rounds, with_older=True):
        older = with_older and self.older and self.first("export", "png", game, checkout=self.older)
        if older:
            row(job, "older `export png`", older)
        steps = {"first `export png`": self.first, "`export png` after an edit": self.edited}
        steps = {name: partial(step, "export", "png", game) for name, step in steps.items()}
        for name, result in medians(steps, rounds).items():
            row(job, name, result, f"{older.seconds / result.seconds:.1f} times as fast" if older else "")

    def booklet(self, game):
        (game / "rules.md").write_text('# The cards\n\n{{ card_reference("cards") }}\n')
        result = self.first("build", "--only", "rules", game.name)
        size = max(map(megabytes, self.folder.glob(f"output/{game.name}/rules*.pdf")), default=None)
        row("Their booklet", "first `build`", result, "", f"{size:.1f} MB" if size else "needs Pango")


def megabytes(path):
    return path.stat().st_size / 1e6


def medians(steps, rounds):
    runs = [[step() for step in steps.values()] for _ in range(rounds)]
    each = zip(steps, zip(*runs, strict=True), strict=True)
    return {name: Run(*map(statistics.median, zip(*own, strict=True))) for name, own in each}


def row(job, name, result, against="", size=""):
    cells = (job, name, f"{result.seconds:.2f} s", against, f"{result.megabytes:.0f} MB", size)
    print(f"| {' | '.join(cells)} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--older", type=Path, metavar="CHECKOUT", help="a Pressgang to compare with")
    parser.add_argument("--rounds", type=int, default=3, help="for all but the large decks and the older one")
    parser.add_argument("--cards", type=int, nargs=2, default=(54, 540), help="in the small and large decks")
    arguments = parser.parse_args()
    older = arguments.older and arguments.older.resolve()
    for checkout in filter(None, (CHECKOUT, older)):
        compileall.compile_dir(checkout / "generator", quiet=1)
    print("| Deck | Run | Time | Compared | Memory | PDF, beside its pictures |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor() as pool:
        benchmark = Benchmark(Path(scratch), pool, older)
        for cards, is_small in zip(arguments.cards, (True, False), strict=True):
            for suffix in ("png", "jpg"):
                rounds = arguments.rounds if is_small else 1
                game, pictures = benchmark.art_deck(cards, suffix)
                benchmark.builds(game, pictures, rounds, is_small)
                if suffix == "png":
                    benchmark.exports(f"{cards} cards of png", game.name, rounds, with_older=is_small)
                if suffix == "png" and is_small:
                    benchmark.booklet(game)
                shutil.rmtree(game)
        write_deck(benchmark.folder / "deck.csv", TEXT_CARDS)
        benchmark.exports(f"{TEXT_CARDS} cards of text", "deck.csv", arguments.rounds)


if __name__ == "__main__":
    main()
