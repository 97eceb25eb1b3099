"""A check's docstring, taken apart: for `explain`, for docs/checks.md and for the tests.

The first line is the summary, and Markdown follows. Then come `Fails:` and `Passes:`, each with an
indented block of files. A line such as `# cards.yaml` starts a file; a remark in parentheses may follow
the name. `Passes:` gives only the files that differ.
"""

import re
from inspect import cleandoc
from textwrap import dedent
from types import ModuleType
from typing import NamedTuple

from generator.checks.registry import codes_of, groups, module_of

_FILE_LINE = re.compile(r"^# ([\w./-]+\.\w+|options)(?: \((.*)\))?$\n?", re.MULTILINE)


class ExampleFile(NamedTuple):
    name: str
    remark: str
    text: str


class Manual(NamedTuple):
    code: str
    summary: str
    explanation: str
    fails: str
    passes: str


def manual_of(group: ModuleType, code: str) -> Manual:
    prose, _, examples = cleandoc(module_of(group, code).__doc__ or "").partition("\nFails:\n")
    fails, _, passes = examples.partition("\nPasses:\n")
    summary, _, explanation = prose.partition("\n")
    return Manual(code, summary, explanation.strip(), dedent(fails).strip(), dedent(passes).strip())


def example_files(example: str) -> list[ExampleFile]:
    parts = _FILE_LINE.split(example)[1:]
    triples = zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    return [ExampleFile(name, remark or "", text.strip("\n") + "\n") for name, remark, text in triples]


def contents() -> dict[str, list[Manual]]:
    """The manuals, under the first line of each group's docstring."""
    return {
        (group.__doc__ or "").partition("\n")[0].rstrip("."): [
            manual_of(group, code) for code in codes_of(group)
        ]
        for group in groups()
    }
