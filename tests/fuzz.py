"""Damages sound games at random, then checks and paints them. A crash or a hang is a failure.

python -m tests.fuzz --minutes 10 [--seed N]
"""

import argparse
import random
import re
import signal
import sys
import tempfile
import time
import traceback
import zipfile
from collections import Counter
from io import BytesIO
from pathlib import Path

import pikepdf

from generator.diagnostics import has_errors
from generator.diagnostics.formats import render
from generator.layout.keys import VALUE_KEYS
from generator.paths import SHIPPED_GAMES, TEMPLATES
from generator.pipeline.proof import proof
from tests.support.games import write_game
from tests.support.workbooks import ods, rewritten, xlsx

HANG_SECONDS = 20
GALLERY = Path(__file__).resolve().parent.parent / "docs" / "gallery"
PACK = SHIPPED_GAMES / "pirates-scenarios"
ROWS = [
    ["Name", "Qty", "score", "text"],
    ["Café", 2, 1.5, 'Say "ahoy", **twice**.'],
    ["Cat", 1, "+2", ":cat:"],
]
NUMBERS = [
    "0",
    "-1",
    "1",
    "2",
    "0.0001",
    "99",
    "1e9",
    "999999",
    "9" * 30,
    "nan",
    "inf",
    "100%",
    "0%",
    "-5%",
    "٣",
    "²",
]
VALUES = [
    *NUMBERS,
    *(
        "auto",
        "none",
        "true",
        "[]",
        "{}",
        "[1, [2]]",
        "{a: b}",
        "''",
        "~",
        "red",
        "[red, blue]",
        "red 0%",
        "radial",
    ),
    *(
        "1mm 2",
        "3 x 0",
        "d0",
        "0d6",
        "99d99",
        "2d6+9",
        "6-1",
        "1-",
        "7+",
        "S+S",
        "0L",
        "2L to S",
        "circle",
        "line",
    ),
    *("M 0 0", "M 0 0 A 0 0 0 0 0 0 0 Z Q 1 1 2 2", "default", "own", "players * players", "players / 0"),
    *(
        f'"{{{{ {code} }}}}"'
        for code in ("card", "stats", "range(9)", "none", "loop", "1e308 * 9", "-1", "[[]]")
    ),
]
SCRAPS = [
    *"\0\t\n\r \"'#&*!,:;-._0[]{}<>|\\/%()",
    *("**", "***", "__", ":cat:", "::", "{{", "}}", "{{ name }}", "{%", "\n- ", "\n1. ", "\n\n", "W" * 60),
    *"é\u0301\u200b\u00a0\u00ad\u2028\u202e\ufeff海。★ß😀\U0010ffff",
]


def mutated(text, dice):
    for _ in range(dice.choice((1, 1, 2, 4))):
        at, how = dice.randrange(len(text) + 1), dice.randrange(6)
        lines = text.split("\n")
        row = dice.randrange(len(lines))
        spots = list(re.finditer(r"(?<=: )[^,}\n]+" if how < 2 else r"[0-9]+(\.[0-9]+)?", text))
        if how < 3 and spots:
            spot = dice.choice(spots)
            text = text[: spot.start()] + dice.choice(VALUES if how < 2 else NUMBERS) + text[spot.end() :]
        elif how == 3:
            lines[row : row + 1] = dice.choice(([], [lines[row]] * 2, [dice.choice(lines)]))
            text = "\n".join(lines)
        else:
            text = text[:at] + dice.choice(SCRAPS) + text[at + dice.choice((0, 0, 1, 9)) :]
    return text


def tables(dice):
    kind = dice.choice(("csv", "tsv", "xlsx", "ods"))
    if kind in ("csv", "tsv"):
        comma = dice.choice(",;") if kind == "csv" else "\t"
        lines = (comma.join('"{}"'.format(str(cell).replace('"', '""')) for cell in row) for row in ROWS)
        encoding = dice.choice(("utf-8", "utf-8-sig", "utf-16", "cp1252"))
        return {f"cards.{kind}": mutated("\n".join(lines), dice).encode(encoding, "replace")}
    book = (xlsx if kind == "xlsx" else ods)({"Cards": ROWS})
    parts = [
        name for name in zipfile.ZipFile(BytesIO(book)).namelist() if not re.search("theme|Props|meta", name)
    ]
    return {
        f"cards.{kind}": rewritten(book, dice.choice(parts), lambda xml: mutated(xml.decode(), dice).encode())
    }


def rich_text(dice):
    text = "".join(dice.choices([*SCRAPS, *["word ", "a", "2"] * 9], k=dice.randint(1, 25)))
    field = dice.choice(("text", "text", "name", "score", "icon", "art", "color", "other", "back_text"))
    rows = (("name", "A") if field != "name" else ("type", "B"), (field, text))
    return {
        "cards.csv": "\n".join(
            ",".join('"{}"'.format(pair[n].replace('"', '""')) for pair in rows) for n in (0, 1)
        ).encode()
    }


def lengths(dice):
    settings = """title: T
decks: {cards: {size: 63 x 88 mm, landscape: false}, tokens: {size: 1in, shape: hex}}
print: {paper: 210 x 297 mm, offset: "1.5,-1", backs: fold, ink: low, bleed: full, revision_mark: true}
box: {stock: 0.32mm, depth: 2cm}
coins: {size: 19mm}
measures: {S: 57.5mm}
"""
    decks = {"cards.yaml": "- {name: A, icon: cat, text: B}", "tokens.yaml": "- {name: A}"}
    return {"game.yaml": mutated(settings, dice).encode(), "coins.yaml": "- {id: a, coins: {1: 2}}", **decks}


def dice_and_maps(dice):
    scenario = dice.choice(sorted((PACK / "scenarios").glob("*.yaml")))
    files = {
        path.relative_to(PACK).as_posix(): path.read_text()
        for path in (scenario, *sorted(PACK.glob("*.yaml")))
    }
    name = dice.choice([*files, *[f"scenarios/{scenario.name}"] * 5])
    files[name] = mutated(files[name], dice)
    return {name: text.encode() for name, text in files.items()}


def layouts(dice):
    sources = [*sorted((GALLERY / "layouts").iterdir()), TEMPLATES / "layouts" / "default.yaml"]
    if dice.random() < 0.5:
        layout = mutated(dice.choice(sources).read_text(), dice)
    else:
        layout = f"elements: [{element(dice, 0)}, {element(dice, 0)}]"
    card = (
        "- {name: A b, text: C :cat:, icon: cat, art: bay.svg, color: red, stars: 2, attack: 1, defence: 1,"
    )
    return {
        "game.yaml": f"{{decks: {{cards: {{layout: own}}}}, print: {{ink: {dice.choice(('low', 'full'))}}}}}",
        "cards.yaml": card + " rank: 3, suit: hearts}",
        "layouts/own.yaml": layout.encode(),
        "art/bay.svg": (GALLERY / "art" / "bay.svg").read_bytes(),
    }


def element(dice, depth):
    """Mostly sound values, so that the layout is drawn and not just refused."""
    parts = []
    for name in dice.sample(
        sorted(VALUE_KEYS.keys() - {"text", "icon", "image", "use", "draw", "font", "style"}), 4
    ):
        for value in (*dice.sample(VALUES, 12), *dice.sample(VALUE_KEYS[name].choices or ["1"], 1)):
            try:
                VALUE_KEYS[name].read(value, {})
            except ValueError:
                continue
            parts.append(f"{name}: {value}")
            break
    contents = ["text: Two words", "icon: cat", "image: bay.svg", "use: plain"]
    if depth < 2:
        children = ", ".join(element(dice, depth + 1) for _ in range(dice.randrange(3)))
        contents += [f"{kind}: [{children}]" for kind in ("row", "column", "group")]
    return f"{{{', '.join([dice.choice(contents), *parts])}}}"


TARGETS = (tables, rich_text, lengths, dice_and_maps, layouts)


def attempt(files):
    with tempfile.TemporaryDirectory() as folder:
        made = proof(write_game(Path(folder), files), with_books=False)
        render(made.diagnostics).encode()
        if not has_errors(made.diagnostics):
            for parts in made.sheets.files().values():
                with pikepdf.open(BytesIO(b"".join(parts))) as pdf:
                    assert pdf.check_pdf_syntax() == []


def _hang(*_):
    raise KeyboardInterrupt(f"no end after {HANG_SECONDS} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    signal.signal(signal.SIGPROF, _hang)
    spent, tried, failures = dict.fromkeys(TARGETS, 0.0), Counter(), set()
    while sum(spent.values()) < arguments.minutes * 60:
        target, started = min(spent, key=spent.get), time.process_time()
        seed = arguments.seed * 10**6 + tried[target.__name__]
        tried[target.__name__] += 1
        signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)
        try:
            attempt(target(random.Random(seed)))
        except (Exception, KeyboardInterrupt) as failure:
            if isinstance(failure, KeyboardInterrupt) and not failure.args:
                break
            where = traceback.extract_tb(failure.__traceback__)[-4:]
            if (key := (where[-1].filename, where[-1].lineno)) not in failures:
                failures.add(key)
                print(f"{target.__name__}(Random({seed})): {failure!r:.300}", flush=True)
                print(*traceback.format_list(where), sep="", flush=True)
        spent[target] += time.process_time() - started
    print(f"{tried.total():,} games ({dict(tried)}); {len(failures)} kinds of failure.")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
