"""`ignore` or `pg_ignore` lists a code that no check has.

It silences nothing. `pressgang explain` lists the codes.

Fails:

    # game.yaml
    ignore: [stray-files]
    # cards.yaml
    - name: Cannon

Passes:

    # game.yaml
    ignore: [stray-file]
"""

from collections.abc import Iterator

from generator.checks.registry import check_packages
from generator.checks.silencing import silences
from generator.diagnostics import Diagnostic, did_you_mean, warning
from generator.model import bundled_systems
from generator.model.game import Game


def check(game: Game) -> Iterator[Diagnostic]:
    written_codes = list(silences(game))
    if not written_codes:
        return
    from generator.checks.manual import explained_codes

    packages = check_packages(game.systems)
    codes = explained_codes(packages)
    if not codes.issuperset(silence.code for silence in written_codes):
        codes = explained_codes([*packages, *(f"{one.package}.checks" for one in bundled_systems.SYSTEMS)])
    for code, item, _, written in written_codes:
        if code not in codes:
            hint = did_you_mean(code, sorted(codes), "`pressgang explain` lists the codes.")
            yield warning("unknown-code", written.span, f"No check is called '{code}'.", hint, item)
