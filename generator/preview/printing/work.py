"""Does one job, through the same stages as its command, and describes the outcome for the page."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from generator.diagnostics import ContentError, has_errors
from generator.export.targets import TARGETS, Choices
from generator.pipeline.build import diagnostics_of, make_proofs, write_game
from generator.pipeline.proof import Proof
from generator.preview.pieces import Plain, problems_of
from generator.progress import Progress
from generator.versions.reprint import Reprint
from generator.versions.version import VersionEntry
from generator.writing.output import output_folder


class Order(NamedTuple):
    # One of build, reprint and pack, or an export's target.
    job: str
    path: Path
    output: Path
    options: dict[str, Any]


def carry_out(order: Order, progress: Progress) -> Plain:
    """Give the `files` that were written and their `advice`. Raises ContentError if the game has errors."""
    if order.job in TARGETS:
        return _export(order, progress)
    options = order.options | ({"offset": "0,0"} if order.job == "pack" else {})
    (made,) = _sound(make_proofs(order.path, progress, output=order.output, **options))
    folder = output_folder(made.game, order.output)
    if order.job == "pack":
        from generator.pipeline.pack import write_pack

        return _outcome(made, folder, [write_pack(made, order.output, progress)], [])
    built = write_game(made, order.output, progress)
    if made.reprint is None:
        return _outcome(made, folder, built.files, built.advice)
    lists = {
        "takeOut": [_piece(entry, made.reprint) for entry in made.reprint.to_take_out],
        "putIn": [_piece(entry, made.reprint) for entry in made.reprint.to_print],
    }
    return _outcome(made, folder, built.files, [*made.reprint.remarks, *made.advice]) | lists


def _export(order: Order, progress: Progress) -> Plain:
    from generator.pipeline.export import proofs_for_export, write_exports

    options = dict(order.options)
    choices = Choices(**{name: value for name in Choices._fields if (value := options.pop(name, None))})
    proofs = _sound(proofs_for_export(order.job, order.path, progress, choices=choices, **options))
    (done,) = write_exports(proofs, order.job, order.output, progress, choices)
    return _outcome(proofs[0], done.folder, done.files, done.remarks)


def _sound(proofs: list[Proof]) -> list[Proof]:
    if has_errors(found := diagnostics_of(proofs)):
        raise ContentError(found)
    return proofs


def _outcome(made: Proof, folder: Path, files: Sequence[Path], advice: Sequence[str]) -> Plain:
    return {
        "folder": str(folder.absolute()),
        "files": [{"path": str(file), "bytes": file.stat().st_size} for file in files],
        "advice": advice,
        "problems": problems_of(made.diagnostics, made.game.root),
    }


def _piece(entry: VersionEntry, reprint: Reprint) -> Plain:
    changed = len(reprint.changed_parts.get(entry.item, entry.parts))
    share = f"{changed} of its {len(entry.parts)} parts" if changed < len(entry.parts) else ""
    return {"item": entry.item, "name": entry.name, "count": entry.count, "share": share}
