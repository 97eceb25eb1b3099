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

from generator.checks.registry import all_codes
from generator.checks.silencing import silences
from generator.diagnostics import Diagnostic, did_you_mean, warning
from generator.model.game import Game


def check(game: Game) -> Iterator[Diagnostic]:
    codes = all_codes()
    for code, item, _, written in silences(game):
        if code not in codes:
            hint = did_you_mean(code, codes, "`pressgang explain` lists the codes.")
            yield warning("unknown-code", written.span, f"No check is called '{code}'.", hint, item)
