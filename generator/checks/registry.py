"""Every check, by group.

A group's `__init__` lists its codes as strings, so that a check is imported only when it runs:

- `ON_GAME`: modules with `check(game)`
- `ON_FACES`: modules with `check_faces(game, components)`
- `RAISED_ELSEWHERE`: modules with only a docstring, for codes that another stage raises

It may also define `applies(game, options)`.
"""

from importlib import import_module
from types import ModuleType

GROUPS = (
    "files",
    "references",
    "counts",
    "scenarios",
    "words",
    "own",
    "days",
    "layouts",
    "printing",
    "sheets",
    "books",
)


def groups() -> list[ModuleType]:
    return [
        import_module(
            f"generator.systems.{name}.checks"
            if name in ("days", "scenarios")
            else f"generator.checks.{name}"
        )
        for name in GROUPS
    ]


def codes_of(group: ModuleType) -> list[str]:
    lists = ("ON_GAME", "ON_FACES", "RAISED_ELSEWHERE")
    return sorted({code for name in lists for code in getattr(group, name, ())})


def all_codes() -> dict[str, ModuleType]:
    """Each code and its group."""
    return {code: group for group in groups() for code in codes_of(group)}


def module_of(group: ModuleType, code: str) -> ModuleType:
    return import_module(f"{group.__name__}.{code.replace('-', '_')}")
