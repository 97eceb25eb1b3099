"""Holds line breaking and direction against Unicode's own test files.

    python -m tests.text.conformance /usr/share/unicode

Debian's unicode-data package has the files. They are not part of the project.
"""

import sys
from pathlib import Path

from generator.text import breaks, direction

SAMPLES = {
    "L": "a",
    "R": "א",
    "AL": "ا",
    "EN": "1",
    "ES": "+",
    "ET": "$",
    "AN": "٠",
    "CS": ",",
    "ON": "!",
    "NSM": "\u0300",
    "BN": "\u00ad",
    "B": "\u2029",
    "S": "\t",
    "WS": " ",
    **dict(zip(("LRE", "RLE", "PDF", "LRO", "RLO"), "\u202a\u202b\u202c\u202d\u202e", strict=True)),
    **dict(zip(("LRI", "RLI", "FSI", "PDI"), "\u2066\u2067\u2068\u2069", strict=True)),
}


def lines_of(path):
    lines = (line.partition("#")[0].strip() for line in path.read_text(encoding="utf-8").splitlines())
    return filter(None, lines)


def is_ordered(text, base, levels, order):
    found = direction.levels(text, (direction.first_strong(text) or 0) if base is None else base)
    kept = [place for place, level in enumerate(levels) if level != "x"]
    own = [found[place] for place in kept]
    is_level = own == [int(levels[place]) for place in kept]
    return is_level and direction.visual_order(kept, own) == list(map(int, order))


def by_character(path):
    for line in lines_of(path):
        codes, base, _, levels, order = (field.split() for field in line.split(";"))
        text = "".join(chr(int(code, 16)) for code in codes)
        yield is_ordered(text, (0, 1, None)[int(base[0])], levels, order)


def by_class(path):
    wanted = {}
    for line in lines_of(path):
        if line.startswith("@"):
            name, _, values = line.partition(":")
            wanted[name] = values.split()
            continue
        kinds, bases = line.split(";")
        text = "".join(SAMPLES[kind] for kind in kinds.split())
        for bit, base in ((1, None), (2, 0), (4, 1)):
            if int(bases) & bit:
                yield is_ordered(text, base, wanted["@Levels"], wanted["@Reorder"])


def line_breaks(path):
    for line in lines_of(path):
        parts = line.split()
        text = "".join(chr(int(code, 16)) for code in parts[1::2])
        wanted = [place for place, sign in enumerate(parts[::2]) if sign == "÷"]
        yield breaks.line_breaks(text, "en") == wanted


if __name__ == "__main__":
    tests = {
        "BidiCharacterTest.txt": by_character,
        "BidiTest.txt": by_class,
        "LineBreakTest.txt": line_breaks,
    }
    for name, test in tests.items():
        results = list(test(next(Path(sys.argv[1]).rglob(name))))
        print(f"{name}: {sum(results):,} of {len(results):,} ({sum(results) / len(results):.2%})")
