"""Holds `check` against the printed pixels of random layouts. A miss, or 2% of false alarms, is a failure.

python -m tests.checks.by_pixels --layouts 2000 [--seed N]

It knows nothing of how `check` works. Each layout is printed whole, without each text or icon in turn,
and with that one alone. A word or icon is *gone* if taking it away changes almost nothing, or if it is one
blot with its halo. It is *plain* if nearly all of it stands well out from the pixels beside it.
"""

import argparse
import sys
import tempfile
from collections import Counter
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageDraw, ImageFilter

import generator
from generator.paint.pdf import faces_pdf
from generator.pipeline.proof import proof
from tests.checks.random_layouts import art_files, layout_text, random_layout
from tests.support.games import write_game

SCALE = 254 / 72
PIXELS_TO_THE_MM = 10
# Faults of another kind, which a legible layout may rightly have.
OTHER_CODES = ("low-resolution", "text-overflow")
_LINEAR = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (n / 255 for n in range(256))]


def _over(image, level):
    return image.point([0] * level + [255] * (256 - level))


def _count(*masks):
    mask = masks[0] if len(masks) == 1 else ImageChops.darker(*masks)
    return mask.histogram()[255]


def _luminances(image, mask):
    pixels = zip(*[iter(image.tobytes())] * 3, mask.tobytes(), strict=True)
    return sorted(
        0.2126 * _LINEAR[r] + 0.7152 * _LINEAR[g] + 0.0722 * _LINEAR[b] + 0.05 for r, g, b, m in pixels if m
    )


def _words(page, size):
    """Yield a mask round each word of the page, and its type size."""
    text, height, mask = page.get_textpage(), page.get_height(), None
    for index in range(text.count_chars() + 1):
        if index < text.count_chars() and text.get_text_range(index, 1).strip():
            mask = mask or Image.new("L", size)
            left, bottom, right, top = text.get_charbox(index)
            box = (
                left * SCALE - 1,
                (height - top) * SCALE - 1,
                right * SCALE + 1,
                (height - bottom) * SCALE + 1,
            )
            ImageDraw.Draw(mask).rectangle(box, 255)
            points = pypdfium2.raw.FPDFText_GetFontSize(text, index)
        elif mask:
            yield mask, points
            mask = None


def _look(alpha, whole, change, points=None):
    """Judge the word (of so many points) or icon whose ink is `alpha`: gone, plain, or in between."""
    place = alpha.getbbox()
    if not place or _count(_over(alpha, 100)) < 12:
        return "gone"
    left, top, right, bottom = place
    margin = min(left, top, alpha.width - right, alpha.height - bottom) / PIXELS_TO_THE_MM
    alpha, whole, change = (
        each.crop((left - 3, top - 3, right + 3, bottom + 3)) for each in (alpha, whole, change)
    )
    ink, edge, changed = _over(alpha, 100), _over(alpha, 8), _over(change, 13)
    # A halo may draw the outline of something that has the colour of its ground.
    beside = ImageChops.subtract(edge.filter(ImageFilter.MaxFilter(3)), edge)
    if _count(ink, changed) < 0.1 * _count(ink) and _count(beside, changed) < 0.5 * _count(beside):
        return "gone"
    if points is None:
        is_large = max(right - left, bottom - top) >= 2 * PIXELS_TO_THE_MM
        return (
            "plain" if is_large and margin > 0 and _count(ink, _over(change, 50)) > 0.9 * _count(ink) else ""
        )
    inner = _luminances(whole, _over(alpha, 240))
    outer = _luminances(whole, beside)
    if not inner:
        return ""
    (inner_low, inner_high), (outer_low, outer_high) = (
        (v[len(v) // 25], v[-1 - len(v) // 25]) for v in (inner, outer)
    )
    wider = _luminances(whole, edge.filter(ImageFilter.MaxFilter(7)))
    if wider[-1 - len(wider) // 25] / wider[len(wider) // 25] < 1.1:
        return "gone"
    stands_out = max(inner_low / outer_high, outer_low / inner_high) >= 4
    is_whole = _count(ink, _over(change, 30)) > 0.95 * _count(ink)
    return "plain" if stands_out and is_whole and points >= 5 and margin > 4 else ""


def _looks(element, whole, without, alone):
    """Judge each word and icon of an element, from the whole picture and two pages."""
    red, green, blue = ImageChops.difference(whole, without.render(SCALE).to_pil().convert("RGB")).split()
    change = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    alpha = rest = alone.render(SCALE, fill_color=(0, 0, 0, 0)).to_pil().getchannel("A")
    looks = []
    for mask, points in _words(alone, alpha.size):
        looks.append(_look(ImageChops.darker(alpha, mask), whole, change, points))
        rest = ImageChops.subtract(rest, mask)
    if "text" not in element.keys or ":" in element.keys["text"]:
        looks.append(_look(rest, whole, change))
    # Pdfium leaves out words that are far off the page.
    return looks + ["gone"] * (len(element.keys.get("text", "").split()) - len(looks))


def _variants(elements):
    """Yield the whole layout; then for each text, icon or picture, the layout without it, and it alone."""
    yield elements
    for index, element in enumerate(elements):
        if element.is_sign or "image" in element.keys:
            gone = (
                element.changed(color="none", halo="none") if element.is_sign else element.changed(opacity=0)
            )
            yield [*elements[:index], gone, *elements[index + 1 :]]
            bare = element.changed(color="black", halo="none", fill="none", opacity=1)
            yield [bare._replace(parent=bare.parent and bare.parent | {"clip": False, "fill": "none"})]


def _game(folder, name, layouts, settings=""):
    files = {f"layouts/l{number}.yaml": layout_text(layout) for number, layout in enumerate(layouts)}
    cards = "".join(f"- {{name: C{number}, layout: l{number}}}\n" for number in range(len(layouts)))
    return write_game(
        folder, files | art_files() | {"cards.yaml": cards, "game.yaml": f"title: T\n{settings}"}, name
    )


def _names(found, line, element):
    """Whether a finding is at the element's line, or is about one of its words."""
    about = found.message.partition(" is printed over ")[2]
    return found.line == line or any(
        about.startswith(f"'{word}'") for word in element.keys.get("text", "").split()
    )


def compare(seeds, folder):
    """Count what came of these seeds' layouts, and describe each miss and false alarm."""
    layouts, counts, wrong = [random_layout(seed) for seed in seeds], Counter(), []
    findings = generator.check(_game(folder, "checked", layouts))
    variants = [variant for layout in layouts for variant in _variants(layout)]
    fronts = (
        each.front for each in proof(_game(folder, "printed", variants, "ignore: [low-contrast]")).components
    )
    pages = iter(pypdfium2.PdfDocument(faces_pdf(fronts)))
    for number, (seed, layout) in enumerate(zip(seeds, layouts, strict=True)):
        said = [found for found in findings if found.item == f"cards/c{number}"]
        alarms = [found for found in said if found.code not in OTHER_CODES]
        whole, is_plain = next(pages).render(SCALE).to_pil().convert("RGB"), True
        for line, element in enumerate(layout, start=2):
            if element.is_sign:
                looks = _looks(element, whole, next(pages), next(pages))
                is_plain &= set(looks) == {"plain"}
                if set(looks) == {"plain"}:
                    own = [
                        f.message for f in alarms if f.line == line and " is printed over " not in f.message
                    ]
                    counts.update({"plain elements": 1, "accused": bool(own)})
                    wrong += [
                        f"Seed {seed} has a plain line {line}, but: {own}\n{layout_text(layout)}"
                    ] * bool(own)
                counts["gone"] += "gone" in looks
                if "gone" in looks and not any(_names(found, line, element) for found in said):
                    counts["missed"] += 1
                    wrong.append(f"Seed {seed} missed line {line} {looks}:\n{layout_text(layout)}")
            elif "image" in element.keys:
                is_plain &= _is_in_view(whole, next(pages), next(pages))
        counts["plain"] += is_plain
        if is_plain and alarms:
            counts["false alarms"] += 1
            wrong.append(f"Seed {seed} is plain, but: {alarms[0].message}\n{layout_text(layout)}")
    return counts, wrong


def _is_in_view(whole, without, alone):
    change = ImageChops.difference(whole, without.render(SCALE).to_pil().convert("RGB")).convert("L")
    ink = _over(alone.render(SCALE, fill_color=(0, 0, 0, 0)).to_pil().getchannel("A"), 1)
    return _count(_over(change, 2)) > 0.1 * _count(ink)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--layouts", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0, help="The first layout's.")
    arguments, total = parser.parse_args(), Counter()
    seeds = range(arguments.seed, arguments.seed + arguments.layouts)
    for start in range(0, len(seeds), 25):
        with tempfile.TemporaryDirectory() as folder:
            counts, wrong = compare(seeds[start : start + 25], Path(folder))
        total.update(counts)
        print(*wrong, sep="", end="", flush=True)
    print(
        f"{len(seeds):,} layouts. {total['gone']:,} elements lose a word or icon: {total['missed']} missed."
    )
    print(f"{total['plain']:,} layouts are plainly legible: {total['false alarms']} false alarms.")
    print(f"{total['plain elements']:,} elements are plainly legible: {total['accused']} were reported.")
    sys.exit(total["missed"] > 0 or total["false alarms"] >= 0.02 * total["plain"])


if __name__ == "__main__":
    main()
