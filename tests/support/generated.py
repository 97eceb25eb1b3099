"""Files that are made from the code. `python -m tests.support.generated` writes them again."""

import json
from pathlib import Path

from generator.checks.manual import manuals
from generator.checks.registry import check_packages
from generator.pipeline.schema import content_schema
from generator.pipeline.systems import bundled

DOCS = Path(__file__).parents[2] / "docs"
MANUALS = manuals(check_packages(bundled()))
INTRODUCTION = """\
<!-- Made from docstrings and explanations.md files by `python -m tests.support.generated`. -->

# Checks

`pressgang check` and `pressgang build` run every check, and `pressgang explain CODE` prints one entry of
this page. An error stops the build. A warning stops it only under `--strict`, and a note never does.
Warnings and notes can be [silenced](content.md#silencing-a-warning).

In each example, a line such as `# cards.yaml` starts a file, and "Passes" shows only the files that differ.
"""


def checks_page():
    groups = {}
    for manual in MANUALS.values():
        groups.setdefault(manual.heading, []).append(manual)
    parts = [INTRODUCTION]
    rows = [
        f"| {heading} | [{manual.code}](#{manual.code}) | {manual.summary} |"
        for heading, group in groups.items()
        for manual in group
    ]
    parts.append("\n".join(["| Group | Code | Meaning |", "|---|---|---|", *rows, ""]))
    for heading, group in groups.items():
        parts.append(f"## {heading}\n")
        for manual in group:
            parts.append(f"### {manual.code}\n\n{f'{manual.summary} {manual.explanation}'.strip()}\n")
            parts.append(
                f"Fails:\n\n```yaml\n{manual.fails}\n```\n\nPasses:\n\n```yaml\n{manual.passes}\n```\n"
            )
    return "\n".join(parts)


def schema_file():
    return json.dumps(content_schema(), indent=1) + "\n"


GENERATED = {"checks.md": checks_page, "pressgang.schema.json": schema_file}

if __name__ == "__main__":
    for name, make in GENERATED.items():
        (DOCS / name).write_text(make(), encoding="utf-8", newline="\n")
