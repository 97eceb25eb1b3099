"""Random rulebooks, in which every word is made up and used once, so that it can be looked for."""

import random
from typing import NamedTuple

_SELECTORS = [
    *(
        "p",
        "h2",
        "h1 + p",
        "li",
        "li li",
        "blockquote",
        "blockquote p",
        ".callout",
        "td",
        "th",
        "table",
        "pre",
    ),
    *("strong", "em", "s", "code", "a", "ul", "ol", "tr:last-child", "p:nth-of-type(2)", "> :last-child"),
]
_COLORS = [
    "white",
    "black",
    "navy",
    "#333",
    "maroon",
    "#eee",
    "#fff9e8",
    "#ccc",
    "yellow",
    "darkgreen",
    "#777",
]
_HARMLESS_CSS = [
    *("text-transform: uppercase", "text-align: justify", "text-align: right", "font-style: italic"),
    *("letter-spacing: 0.05em", "text-decoration: underline", "border: 1pt solid gray; padding: 2mm"),
    *("overflow: hidden", "font-family: 'Alegreya Sans'", "line-height: 1.1", "position: relative"),
    *("background: navy; color: white", "background: linear-gradient(#fff, #ddd); color: black"),
    *("border-radius: 2mm; padding: 2mm; overflow: hidden", "transform: rotate(0.5deg)", "columns: 2"),
]
_RISKY_CSS = [
    *("display: none", "visibility: hidden", "color: transparent", "font-size: 0", "text-indent: -999mm"),
    *("color: {color}", "color: {color}", "background: {color}", "background: {color}; color: {other}"),
    *("opacity: {share}", "color: rgba(0, 0, 0, {share})", "font-size: {n}pt", "transform: scale({share})"),
    *("height: {n}mm; overflow: hidden", "max-height: {n}mm; overflow: hidden", "height: {n}mm"),
    *("width: {n}0%; white-space: nowrap; overflow: hidden", "max-lines: 1", "line-height: {share}"),
    "white-space: nowrap; overflow: hidden; text-overflow: ellipsis",
    *("margin-top: -{n}mm", "margin-left: -{n}0mm", "position: relative; top: -{n}mm"),
    *(
        "position: absolute; top: {n}0mm",
        "position: relative; z-index: -1",
        "transform: translate({n}0mm, 0)",
    ),
    *("position: absolute; clip: rect(0, 0, 0, 0)", "outline: {n}mm solid {color}", "position: running(x)"),
    "position: relative; box-shadow: 0 0 0 {n}mm {color}",
]
_COVER = "::after {{ content: ''; position: absolute; width: {n}0mm; height: {n}mm; background: {color} }}"


class Book(NamedTuple):
    rules: str
    css: str
    # Each word that was meant to be printed, with the lines at which its loss may be reported.
    words: dict[str, range]


class _Writer:
    def __init__(self, seed):
        self.random, self.used, self.unprinted = random.Random(seed), set(), set()

    def word(self, is_meant=True):
        word = "".join(self.random.choice("bdfghkmnprstvz") + self.random.choice("aeou") for _ in range(3))
        if f"q{word}" in self.used:
            return self.word(is_meant)
        self.used.add(f"q{word}")
        if not is_meant:
            self.unprinted.add(f"q{word}")
        return f"q{word}"

    def filled(self, form):
        """`W` is a word, `X` one that is not meant to be printed, and `@` a phrase."""
        makers = {"W": self.word, "X": lambda: self.word(False), "@": self.phrase}
        return "".join(makers[mark]() if mark in makers else mark for mark in form)

    def phrase(self):
        forms = ["W"] * 25 + ["W,", "**W**", "*W W*", "~~W~~", "`W`", "[W](https://example.com/X)", "[W]"]
        forms += ['"W"', "<W>", "W<br>W", "W :anchor:", "<!-- X -->W", "{# X #}W", "\\*W", "&amp; W", "(W)"]
        forms += ["{{ 'W, W' }}", "`<!-- W -->`", "W_W", "<b>W</b>"]
        return self.filled(" ".join(self.random.choices(forms, k=self.random.choice([1, 2, 4, 12]))))

    def block(self):
        usual = [
            "W @",
            "W @\nW @\nW @",
            "# W W",
            "## W W",
            "W W\n---",
            "- @\n- @\n  - @",
            "1. @\n2. @",
            "> @",
        ]
        usual += [
            "> [!TIP] W\n> W @",
            "| W | W |\n|---|---|\n| @ | W |\n| W | W |",
            "```\nW W\n```",
            "    W W",
        ]
        odd = [
            "[W]: W",
            "[W]: W (W)",
            '[W]: W "W W"',
            "- [W]: W",
            "> [W]: W",
            "[W]:\nW",
            "[W]: #1",
            "~~~ W W\nW\n~~~",
        ]
        odd += [
            "[W][site]\n\n[site]: https://example.com/X",
            "[//]: # (X X)",
            "<!-- X\n\nX -->",
            "<div>W</div>",
        ]
        odd += ['[W](https://example.com "W")', "[W]: https://example.com/X", "```X\nW\n```", "W\n***\nW"]
        odd += [
            "<!-- X\n\n## W\n\nW W\n\n<!-- X -->",
            "<!-- X\n\nW --> W",
            "{# X\n\nW W\n\n{# X #}",
            "3. W\n6. W",
        ]
        odd += [
            "- | W |\n  |---|\n  | W | W |",
            "| W |\n|---|\n| W |\nW W",
            "120. W",
        ]
        return self.filled(self.random.choice(odd if self.random.random() < 0.15 else usual))

    def rule(self):
        choose = self.random.choice
        form = f" {{{{ {choose(_RISKY_CSS if self.random.random() < 0.5 else _HARMLESS_CSS)} }}}}"
        values = {"color": choose(_COLORS), "other": choose(_COLORS), "n": self.random.randint(1, 9)}
        values["share"] = choose([0, 0.05, 0.15, 0.4, 0.7, 0.9])
        return f"main {choose(_SELECTORS)}" + (_COVER if self.random.random() < 0.06 else form).format(
            **values
        )


def random_book(seed):
    writer, lines, words = _Writer(seed), [], {}
    for _ in range(writer.random.randint(4, 12)):
        before = set(writer.used)
        block = writer.block().split("\n")
        place = range(len(lines) + 1, len(lines) + len(block) + 1)
        words |= dict.fromkeys(sorted(writer.used - before - writer.unprinted), place)
        lines += [*block, ""]
    css = "\n".join(writer.rule() for _ in range(writer.random.choice([0, 1, 2, 3, 4])))
    return Book("\n".join(lines), css, words)
