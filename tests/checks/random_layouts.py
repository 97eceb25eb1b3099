"""Random layouts, in which words and icons meet all that might hide them, or only come near it."""

import io
import json
import random
from typing import NamedTuple

from PIL import Image, ImageDraw

WORDS = (  # noqa: SIM905
    "Deal damage every enemy ship draw two cards Gain gold Quickly jump WARD illicit 12 +3 7 of a mummy "
    "Parley voyage it Sink hex 40% Reef x2 anchor Tide (once) free Loot rum, gale. Brig"
).split()
ICONS = ("anchor", "hearts", "locked-chest", "broadsword", "ring", "two-coins", "feather", "shield")
PICTURE_ICONS = ("coin", "ghost", "stamp")
DARK = ("black", "ink", "navy", "#402020", "darkgreen")
LIGHT = ("white", "ivory", "#f3f0e8", "lightyellow", "#dde8f5")
MIDDLING = ("gray", "red", "teal", "gold", "orange", "#8888ff", "silver")
SHAPES = ("rect", "rect", "circle", "ellipse", "hex", "star", "diamond")
PICTURES = ("day.jpg", "night.png", "busy.png", "window.png", "mist.png", "slate.svg", "rings.svg")
_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 60">{}</svg>'


def _saved(image, kind="PNG"):
    saved = io.BytesIO()
    image.save(saved, kind)
    return saved.getvalue()


def art_files():
    dice = random.Random(0)

    def photo(least, most):
        blots = Image.frombytes("RGB", (14, 14), bytes(dice.randint(least, most) for _ in range(588)))
        return blots.resize((240, 240), Image.Resampling.BICUBIC)

    def disc(color, ground=(0, 0, 0, 0), margin=4):
        image = Image.new("RGBA", (120, 120), ground)
        ImageDraw.Draw(image).ellipse((margin, margin, 119 - margin, 119 - margin), color)
        return image

    rings = (
        f'<circle cx="30" cy="30" r="{r}" fill="none" stroke="navy" stroke-width="4"/>' for r in (12, 27)
    )
    return {
        "art/day.jpg": _saved(photo(200, 255), "JPEG"),
        "art/night.png": _saved(photo(0, 60)),
        "art/busy.png": _saved(photo(0, 255)),
        "art/window.png": _saved(disc((0, 0, 0, 0), "saddlebrown")),
        "art/mist.png": _saved(disc((255, 255, 255, 235), (255, 255, 255, 40), 25)),
        "art/slate.svg": _SVG.format('<rect width="60" height="60" fill="#181820"/>'),
        "art/rings.svg": _SVG.format("".join(rings)),
        "art/icons/coin.png": _saved(disc("darkorange")),
        "art/icons/ghost.png": _saved(disc("white")),
        "art/icons/stamp.svg": _SVG.format('<path d="M5 55 30 5 55 55Z" fill="black"/>'),
    }


class Element(NamedTuple):
    keys: dict
    # The keys of an element round it, and how that one holds it.
    parent: dict | None = None
    holds: str = "group"
    siblings: tuple = ()

    @property
    def is_sign(self):
        return "text" in self.keys or "icon" in self.keys

    def changed(self, **keys):
        return self._replace(keys=self.keys | keys)

    def line(self):
        whole = self.keys if self.parent is None else self.parent | {self.holds: [self.keys, *self.siblings]}
        return f"  - {json.dumps(whole)}\n"


def layout_text(elements):
    """Element n, counted from 0, is on line n + 2."""
    return "elements:\n" + "".join(element.line() for element in elements)


def random_layout(seed):
    return _Maker(random.Random(seed)).layout()


class _Maker:
    def __init__(self, dice):
        self._dice, self._words = dice, dice.sample(WORDS, len(WORDS))
        self._grounds, self._inks = dice.choice([(LIGHT, DARK), (LIGHT, DARK), (DARK, LIGHT)])
        self._mischief = dice.choice([0, 0.02, 0.05, 0.15])

    def _unlucky(self, times=1):
        return self._dice.random() < self._mischief * times

    def _length(self, least, most):
        return round(self._dice.uniform(least, most), 1)

    def _color(self, usual):
        color = self._dice.choice(DARK + LIGHT + MIDDLING if self._unlucky(2) else usual)
        return f"{color} {self._dice.choice([3, 20, 50, 90])}%" if self._unlucky() else color

    def layout(self):
        dice = self._dice
        tops = dice.sample([6, 32, 58], dice.choice([1, 1, 2, 2, 3]))
        elements = []
        for top in tops:
            box = {"x": self._length(6, 16), "y": top + self._length(0, 5)}
            if self._unlucky():
                box = {"x": self._length(-25, 70), "y": dice.choice(tops) + self._length(-8, 8)}
            sign = self._text(box) if dice.random() < 0.65 else self._icon(box)
            before, after = (
                [self._near(sign.keys) for _ in range(dice.choice([0, 0, 1, 1, 2]))] for _ in "ab"
            )
            elements += [*before, self._wrapped(sign), *after]
        return [self._ground(), *elements]

    def _ground(self):
        dice = self._dice
        if dice.random() < 0.3:
            fitting = ("day.jpg",) if self._grounds is LIGHT else ("night.png", "slate.svg")
            return Element({"image": dice.choice(PICTURES if self._unlucky(3) else fitting), "bleed": True})
        fill = [self._color(self._grounds) for _ in range(dice.choice([1, 1, 2, 3]))]
        return Element({"fill": fill, "gradient": dice.choice([0, 35, 90, "radial"]), "bleed": True})

    def _dressed(self, keys):
        dice = self._dice
        keys["color"] = self._color(self._inks)
        if dice.random() < 0.2:
            keys["halo"] = keys["color"] if self._unlucky(3) else self._color(self._grounds)
            keys["halo_width"] = dice.choice(["0.1pt", "0.4pt", "0.8pt", "1.5pt", "3pt"])
        if dice.random() < 0.15:
            keys["rotate"] = dice.choice([-8, 12, 30, 90, 180])
        if self._unlucky():
            keys["opacity"] = dice.choice([0, 0.03, 0.1, 0.4, 0.8])
        if dice.random() < 0.2:
            keys |= {"fill": self._color(self._grounds), "shape": dice.choice(SHAPES)}
        return Element(keys)

    def _text(self, box):
        dice = self._dice
        size = dice.choice([1, 2, 3, 5]) if self._unlucky() else dice.choice([7, 8, 9, 10, 12, 16, 24])
        words = [self._words.pop() for _ in range(dice.randint(1, 8 if size < 12 else 3))]
        if dice.random() < 0.2:
            words.insert(dice.randint(0, len(words)), f":{dice.choice(ICONS + PICTURE_ICONS)}:")
        keys = {"text": " ".join(words), "size": size, "width": self._length(24, 40), "height": 17}
        keys |= {"align": dice.choice(["left", "center", "right"]), "valign": dice.choice(["top", "middle"])}
        keys |= {
            "font": dice.choice(["Alegreya", "Alegreya Sans", "Pirata One"]),
            "bold": dice.random() < 0.3,
        }
        return self._dressed(box | keys)

    def _icon(self, box):
        side = self._length(0, 1.5) if self._unlucky() else self._length(4, 19)
        side = self._length(26, 45) if self._dice.random() < 0.05 else side
        name = self._dice.choice(ICONS + PICTURE_ICONS)
        return self._dressed(box | {"icon": name, "width": side, "height": side})

    def _wrapped(self, sign):
        dice, keys = self._dice, sign.keys
        box = {key: keys[key] for key in ("x", "y", "width", "height")}
        if dice.random() < 0.15:
            shift = self._length(-25, 25) if self._unlucky(4) else 0
            parent = box | {"clip": True, "shape": dice.choice(SHAPES), "radius": 2}
            return sign.changed(x=shift, y=0)._replace(parent=parent)
        if "icon" in keys and dice.random() < 0.15:
            rest = {key: value for key, value in keys.items() if key not in box}
            taken = box["height"] - dice.choice([0, 0.2, 0.8]) if self._unlucky(4) else 1
            return Element(rest, box, "column", ({"height": max(taken, 0)},))
        return sign

    def _near(self, sign):
        """Make something that lies on the sign, round it, or beside it."""
        dice, width, height = self._dice, self._length(3, 30), self._length(3, 20)
        x, y = (
            sign["x"] + self._length(-width, sign["width"]),
            sign["y"] + self._length(-height, sign["height"]),
        )
        if self._unlucky(2) or dice.random() < 0.1:
            margin = self._length(0, 5)
            x, y = sign["x"] - margin, sign["y"] - margin
            width, height = sign["width"] + 2 * margin, sign["height"] + 2 * margin
        box = {"x": round(x, 1), "y": round(y, 1), "width": round(width, 1), "height": round(height, 1)}
        kind, color = dice.random(), self._color(dice.choice([self._grounds, self._inks, MIDDLING]))
        if kind < 0.35:
            keys = {"shape": dice.choice(SHAPES), "fill": dice.choice([color, color, [color, "none"]])}
        elif kind < 0.6:
            keys = {"shape": dice.choice([*SHAPES, "line"]), "stroke": color}
            keys |= {"stroke_width": dice.choice([0.1, 0.3, 1, 3, 7])} | dice.choice(
                [{}, {}, {"dash": "2 1"}]
            )
        elif kind < 0.82:
            keys = {"image": dice.choice(PICTURES), "fit": dice.choice(["cover", "contain"])}
        elif kind < 0.93 or len(self._words) < 24:
            keys = {"icon": dice.choice(ICONS), "color": self._color(self._inks)}
        else:
            keys = {"text": self._words.pop(), "size": 11, "color": self._color(self._inks)}
            box |= {"width": 22, "height": 6}
        keys |= dice.choice([{}, {}, {}, {}, {"opacity": 0.15}, {"opacity": 0.7}, {"rotate": 25}])
        return Element(box | keys)
