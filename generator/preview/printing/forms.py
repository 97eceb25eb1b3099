"""What the page may choose for each kind of job. It draws its forms from this, and nothing else is taken."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from generator import limits
from generator.edit.change import Refusal
from generator.export.targets import TARGETS
from generator.geometry import PAPERS
from generator.model.game import Game
from generator.model.machines import MACHINES
from generator.pipeline.options import options_for
from generator.preview.pieces import Plain
from generator.sheets.advice import paper_name

SHEET_FIELDS = ("paper", "backs", "ink", "players")
_OWN_JOBS = {"build": SHEET_FIELDS, "reprint": SHEET_FIELDS, "pack": (*SHEET_FIELDS, "quality")}
_TITLES = {
    "png": "Pictures (PNG)",
    "cutter": "Cutting machine",
    "tts": "Tabletop Simulator",
    "screentop": "Screentop.gg",
    "gamecrafter": "The Game Crafter",
    "mpc": "MakePlayingCards",
    "pdf": "Single pages (PDF)",
    "press": "Factory (PDF/X)",
}
_BACKS = {
    "long-edge": "Long-edge flip",
    "short-edge": "Short-edge flip",
    "fold": "Folded over",
    "separate": "Separate sheets",
    "none": "No backs",
}
_LONGEST_TEXT = 2000


class Field(NamedTuple):
    label: str
    # One of menu, number, tick and text.
    kind: str
    # A menu's labels, by their values.
    menu: Mapping[str, str] = {}
    most: int = 0
    # What it says while nothing is chosen.
    blank: str = ""

    def takes(self, value: object) -> bool:
        if self.kind == "number":
            return type(value) is int and 1 <= value <= self.most
        if self.kind == "tick":
            return isinstance(value, bool)
        if self.kind == "menu":
            return isinstance(value, str) and value in self.menu
        return isinstance(value, str) and len(value) <= _LONGEST_TEXT and value.isprintable()


@cache
def _fields() -> dict[str, Field]:
    from generator.export.press.makers import presets

    makers = {name: maker.title[0].upper() + maker.title[1:] for name, maker in presets().items()}
    machines = {name: machine.title.removeprefix("a ").capitalize() for name, machine in MACHINES.items()}
    qualities = {"full": "As it is", "high": "Compressed", "small": "Smallest"}
    return {
        "paper": Field("Paper", "menu", {name: name.capitalize() for name in PAPERS}),
        "backs": Field("Backs", "menu", _BACKS),
        "ink": Field("Ink", "menu", {"full": "Full colour", "low": "Low ink"}),
        "players": Field("Players", "number", most=limits.PLAYERS, blank="One set"),
        "quality": Field("Art", "menu", qualities),
        "dpi": Field("Pixels to the inch", "number", most=limits.EXPORT_DPI, blank="300"),
        "bleed": Field("Add bleed", "tick"),
        "rounded": Field("Round the corners", "tick"),
        "machine": Field("Machine", "menu", machines),
        "base_url": Field("Where the pictures will be hosted", "text", blank="On this computer"),
        "fit": Field("Scale to the nearest product", "tick"),
        "upload_names": Field("Name files for bulk upload", "tick"),
        "maker": Field("Maker", "menu", makers, blank="As the game says"),
        "standard": Field("Standard", "menu", {"x4": "PDF/X-4", "x1a": "PDF/X-1a"}, blank="The maker's own"),
    }


def fields_of(job: str) -> tuple[str, ...]:
    if job in _OWN_JOBS:
        return _OWN_JOBS[job]
    if job not in TARGETS:
        raise Refusal(f"There is no job '{job[:60]}'.")
    return (*(name for name in TARGETS[job].choices if name in _fields()), "players")


def forms_for(game: Game, given: Mapping[str, Any]) -> Plain:
    """Describe the forms, each field with the value that it has if the page chooses none."""
    options, fields = options_for(game, given), {name: it._asdict() for name, it in _fields().items()}
    usual = {name: getattr(options, name) for name in ("backs", "ink", "players", "quality")}
    usual |= {"paper": paper_name(options.paper).lower(), "machine": next(iter(MACHINES))}
    fields["paper"]["menu"] = {usual["paper"]: usual["paper"]} | fields["paper"]["menu"]
    return {
        "fields": {name: field | {"usual": usual.get(name)} for name, field in fields.items()},
        "jobs": {job: fields_of(job) for job in (*_OWN_JOBS, *TARGETS)},
        "targets": [
            {"name": name, "title": title_of(name), "summary": target.summary}
            for name, target in TARGETS.items()
        ],
    }


def title_of(job: str) -> str:
    return _TITLES.get(job, job.capitalize())


def options_of(job: str, given: Mapping[str, Any], chosen: Mapping[str, object]) -> dict[str, Any]:
    """Lay the page's choices over the preview's own options. None takes one of those away."""
    names = fields_of(job)
    for name, value in chosen.items():
        if name not in names:
            raise Refusal(f"'{name[:60]}' does not apply to {job}.")
        if value is not None and not (field := _fields()[name]).takes(value):
            hint = f" Give a whole number from 1 to {field.most:,}." if field.most else ""
            raise Refusal(f"“{field.label}” cannot be {str(value)[:60]}.{hint}")
    kept = {name: value for name, value in given.items() if name in names or name not in SHEET_FIELDS}
    return kept | dict(chosen)
