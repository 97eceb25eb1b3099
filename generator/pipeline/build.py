"""Checks and builds every game that a path stands for."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from generator.diagnostics import Diagnostic, UsageError, has_errors
from generator.forked import meanwhile
from generator.model.kinds import REPRINT, SELECTION
from generator.pipeline.credit import credits_of, credits_text, used_by
from generator.pipeline.former_names import still_named
from generator.pipeline.overrides import games_in_language
from generator.pipeline.proof import Proof, proof
from generator.progress import Progress, silent
from generator.read.games import find_games

# With fewer, copying the process takes longer than it saves.
_PIECES_WORTH_A_FORK = 500


class Built(NamedTuple):
    title: str
    files: list[Path]
    # How to print them.
    advice: list[str]


def make_proofs(path: Path | None, progress: Progress = silent, **options: Any) -> list[Proof]:
    """Read, lay out and check each game at `path`, and wait for its books."""
    if options.get("since") is None:
        games = games_in_language(find_games(path), options.get("lang"))
    else:
        from generator.pipeline.earlier import games_to_compare

        games = games_to_compare(str(options["since"]), path, options.get("lang"))
    proofs = [proof(game, progress, **options) for game in games]
    with progress("Typesetting", None):
        is_sound = not has_errors(diagnostics_of(proofs))
    has_cards = any(component.count for each in proofs for component in each.components)
    if options.get("select") is not None and is_sound and not has_cards:
        raise UsageError(f'No card matches --select "{options["select"]}", so there is nothing to print.')
    return proofs


def diagnostics_of(proofs: Sequence[Proof]) -> list[Diagnostic]:
    return [found for each in proofs for found in each.diagnostics]


def fails(diagnostics: Sequence[Diagnostic], strict: bool) -> bool:
    return has_errors(diagnostics) or (strict and any(found.severity == "warning" for found in diagnostics))


def painted_files(made: Proof, progress: Progress = silent) -> Mapping[str, bytes | Iterator[bytes]]:
    """Give each file of a build by its name. The proof must hold no errors."""
    with progress(f"Printing {made.game.title}", None):
        return {**made.sheets.files(progress), **(made.books.files() if made.books else {})}


def write_game(made: Proof, output: Path, progress: Progress = silent, may_fork: bool = False) -> Built:
    """Paint and write a game's files. The proof must hold no errors.

    `may_fork` is for a caller that has the process to itself. The manifest is then made on another core.
    """
    from generator.writing.output import output_folder, write_build, write_selection

    game, options = made.game, made.options
    folder, advice = output_folder(game, output), made.advice
    if options.select is None and made.reprint is None:
        former = still_named(game) if game.former_names else {}
        credits, listing = credits_of(made.context, made.components, made.books), partial(_contents, made)
        forks = may_fork and len(made.components) >= _PIECES_WORTH_A_FORK
        with meanwhile(listing) if forks else nullcontext(listing) as contents:
            files = painted_files(made, progress)
            written = write_build(game, output, files, options.only, contents, former, credits)
    else:
        files = painted_files(made, progress)
        wanted = {entry.item for entry in made.reprint.to_print} if made.reprint else None
        used = used_by(each for each in made.components if wanted is None or each.item in wanted)
        name, credit = REPRINT if made.reprint else SELECTION, credits_text(made.context, used)
        written = write_selection(folder, files, name, credit) if files else []
    if made.reprint is not None:
        from generator.versions.reprint import remove_stale_reprint, reprint_lines

        if not files:
            remove_stale_reprint(folder)
        advice = reprint_lines(made.reprint, options, advice)
    return Built(game.title, written, advice)


def _contents(made: Proof) -> dict[str, str]:
    from generator.versions.manifest import manifest_contents

    return {kind: json.dumps(part) for kind, part in manifest_contents(made.version()).items()}
