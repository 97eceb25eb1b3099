"""Checking and building every game that a path stands for."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from generator.diagnostics import Diagnostic, UsageError, has_errors
from generator.load.games import find_games
from generator.pipeline.progress import Progress, silent
from generator.pipeline.proof import Proof, proof


class Built(NamedTuple):
    title: str
    files: list[Path]
    # How to print them.
    advice: list[str]


def prove(path: Path | None, progress: Progress = silent, **options: Any) -> list[Proof]:
    proofs = [proof(game, progress, **options) for game in find_games(path)]
    with progress("Typesetting", None):
        is_sound = not has_errors(diagnostics_of(proofs))
    if options.get("select") is not None and is_sound and not any(p.sheets.impositions for p in proofs):
        raise UsageError(f'No card matches --select "{options["select"]}", so there is nothing to print.')
    return proofs


def diagnostics_of(proofs: Sequence[Proof]) -> list[Diagnostic]:
    return [found for each in proofs for found in each.diagnostics]


def fails(diagnostics: Sequence[Diagnostic], strict: bool) -> bool:
    return has_errors(diagnostics) or (strict and any(found.severity == "warning" for found in diagnostics))


def write(proofs: Sequence[Proof], output: Path, progress: Progress = silent) -> list[Built]:
    """For proofs without errors."""
    from generator.pipeline.output import output_folder, write_build, write_files

    built = []
    for each in proofs:
        folder = output_folder(each.game, output)
        with progress(f"Printing {each.game.title}", None):
            files = each.sheets.files() | (each.books.files() if each.books else {})
        if each.options.select is not None:
            written = write_files(folder, files) if files else []
        else:
            written = write_build(each.game, output, files, each.options.only, None)
        built.append(
            Built(each.game.title, written, each.sheets.advice + (each.books.advice if each.books else []))
        )
    return built
