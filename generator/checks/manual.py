"""The explanation of each code: for `explain`, for docs/checks.md and for the tests.

A check's explanation is its docstring. A code that another stage raises is explained in the
`explanations.md` of the folder that raises it, under a line such as `## bad-cell (Files)`.

The first line is the summary, and Markdown follows. Then come `Fails:` and `Passes:`, each with an
indented block of files. A line such as `# cards.yaml` starts a file; a remark in parentheses may follow
the name. `Passes:` gives only the files that differ.
"""

import re
from collections.abc import Iterable, Iterator
from importlib import import_module
from inspect import cleandoc
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

from generator.checks.registry import groups_in, module_of
from generator.model.bundled_systems import CHECK_HEADINGS

_HEADING = re.compile(r"^## ([\w-]+) \((.+)\)$", re.MULTILINE)


class Manual(NamedTuple):
    code: str
    heading: str
    summary: str
    explanation: str
    fails: str
    passes: str


def manuals(packages: Iterable[str]) -> dict[str, Manual]:
    """Collect the explanations of these packages and of the projects they are in, by code and in order."""
    packages = list(packages)
    found = [
        _manual(code, group.heading, module_of(package, code).__doc__ or "")
        for package, group in groups_in(packages)
        for code in group.on_game + group.on_faces
    ]
    found += _explained_elsewhere(packages)
    order = list(dict.fromkeys([*CHECK_HEADINGS, *(manual.heading for manual in found)]))
    return {one.code: one for one in sorted(found, key=lambda one: (order.index(one.heading), one.code))}


def explained_codes(packages: Iterable[str]) -> set[str]:
    """Find the codes that `manuals` gives, without importing each check."""
    packages = list(packages)
    checked = {code for _, group in groups_in(packages) for code in group.on_game + group.on_faces}
    return checked | {manual.code for manual in _explained_elsewhere(packages)}


def _explained_elsewhere(packages: Iterable[str]) -> Iterator[Manual]:
    roots = {Path(import_module(package.partition(".")[0]).__path__[0]) for package in packages}
    for path in (path for root in roots for path in root.rglob("explanations.md")):
        parts = _HEADING.split(path.read_text(encoding="utf-8"))[1:]
        yield from map(_manual, parts[::3], parts[1::3], parts[2::3])


def _manual(code: str, heading: str, text: str) -> Manual:
    prose, _, examples = cleandoc(text).partition("\nFails:\n")
    fails, _, passes = examples.partition("\nPasses:\n")
    summary, _, explanation = prose.partition("\n")
    return Manual(code, heading, summary, explanation.strip(), dedent(fails).strip(), dedent(passes).strip())
