"""Reads coins.yaml and the scenarios folder."""

import re
from bisect import bisect_right
from pathlib import Path
from typing import Any, TypeVar

from generator.diagnostics import Report, Source
from generator.model.bundled_systems import COINS_FILE, SCENARIOS_FOLDER
from generator.model.content_files import FOLDER, YAML_SUFFIXES
from generator.read.columns.headings import default_id
from generator.read.folder import entries, files_named, find_content, has_content, stays_inside
from generator.read.records import validate
from generator.read.yaml.file import read_yaml
from generator.systems.scenarios.model.coins import CoinSet
from generator.systems.scenarios.model.scenario import Scenario

WithId = TypeVar("WithId", CoinSet, Scenario)
# An id names a handout's file, on any system.
_UNFIT_FOR_A_FILE = re.compile(
    r'[\0-\x1f/\\:*?"<>|]|^\.|^(con|prn|aux|nul|com\d|lpt\d)$|.{61}', re.IGNORECASE
)


def read_coin_sets(root: Path, report: Report) -> tuple[tuple[CoinSet, ...], bool]:
    """Read coins.yaml. Returns the sets that could be read, and whether that is all of them."""
    if not has_content(root, COINS_FILE):
        return (), True
    path = find_content(root, COINS_FILE, report)
    read = read_yaml(path, report) if path else None
    if read is None:
        return (), False
    data, source = read
    if data and not isinstance(data, list):
        hint = "Start each set with `- id:`."
        report.error("wrong-type", source.span, "This file must be a list of coin sets.", hint)
        return (), False
    sets = [_coin_set(item, source.find(index), report) for index, item in enumerate(data)]
    starts = [source.at(index).line for index in range(len(data))]
    for line in _repeated_keys(source, report) if sets else ():
        sets[bisect_right(starts, line) - 1] = None
    return _distinct(sets, report)


def _coin_set(data: Any, source: Source, report: Report) -> CoinSet | None:
    if isinstance(data, dict) and not data.get("id") and isinstance(data.get("name"), str):
        data = {**data, "id": default_id(data["name"])}
    coins = validate(CoinSet, data, source, report)
    if coins and not coins.id:
        report.error("missing-key", source.span, "This coin set has no id.", "Add `id:` or `name:`.")
        return None
    return coins


def read_scenarios(root: Path, report: Report) -> tuple[tuple[Scenario, ...], bool]:
    scenarios: list[Scenario | None] = []
    for folder in files_named(root, SCENARIOS_FOLDER.stem, FOLDER):
        if not stays_inside(folder, root, report):
            return (), False
        files = [path for path in entries(folder) if path.suffix.lower() in YAML_SUFFIXES]
        scenarios += [_read_scenario(path, root, report) for path in files]
    return _distinct(scenarios, report)


def _read_scenario(path: Path, root: Path, report: Report) -> Scenario | None:
    read = read_yaml(path, report) if stays_inside(path, root, report) else None
    if read is None:
        return None
    data, source = read
    if isinstance(data, dict) and not data.get("id"):
        data["id"] = path.stem
    scenario = validate(Scenario, data, source, report)
    if scenario and _UNFIT_FOR_A_FILE.search(scenario.id):
        message = f"The id '{scenario.id[:80]}' cannot be the name of a handout's file."
        hint = "Give an `id:` of up to 60 letters, digits, - and _."
        report.error("bad-value", scenario.at("id"), message, hint)
        return None
    return None if _repeated_keys(source, report) else scenario


def _repeated_keys(source: Source, report: Report) -> list[int]:
    """List the lines with a repeated key. A value was lost there, so sums over that item would mislead."""
    file = source.span.file
    return [found.line for found in report if found.code == "duplicate-key" and found.file == file]


def _distinct(items: list[WithId | None], report: Report) -> tuple[tuple[WithId, ...], bool]:
    by_id: dict[str, WithId] = {}
    for item in items:
        # Windows and macOS would take two ids that differ in case for one file.
        if item and (first := by_id.setdefault(item.id.casefold(), item)) is not item:
            where = f"{Path(first.at('id').file).name}, line {first.at('id').line}"
            message = f"The id '{item.id}' is already used in {where}."
            report.error("duplicate-id", item.at("id"), message, "Give each its own id.")
    return tuple(by_id.values()), len(by_id) == len(items)
