"""Plants mistakes in games, one at a time, and counts those that are named at their line.

python -m tests.checks.planting.plant --seed 1 content/pirate-days OTHER_GAME_OR_LIST ...
"""

import argparse
import random
from collections import Counter
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from generator.checks.run import check_game, final_diagnostics
from generator.model.opt_in import OPT_IN
from generator.model.options import Options
from generator.pipeline.former_names import with_former_names
from generator.pipeline.reading import read_game
from tests.checks.planting.draft import Draft
from tests.checks.planting.mistakes import KINDS


class Planted(NamedTuple):
    kind: str
    way: str
    game: str
    words: str
    is_named: bool
    is_named_by_default: bool


def findings(draft):
    options = Options(also_check=OPT_IN)
    with TemporaryDirectory() as scratch:
        draft.write(Path(scratch, "game"))
        if draft.earlier:
            Path(scratch, "output/game").mkdir(parents=True)
            Path(scratch, "output/game/manifest.json").write_text(draft.earlier)
        game, problems = read_game(Path(scratch, "game"))
        game = with_former_names(game, Path(scratch, "output"))
        found = final_diagnostics(game, options, problems + check_game(game, options))
    return game, {(one.code, Path(one.file).name, one.line, one.message) for one in found}


def plant(paths, seed, count):
    """Make as many mistakes of each kind. One is named only by a warning that the unspoilt game lacks."""
    dice, drafts = random.Random(seed), [Draft(path) for path in paths]
    unspoilt = [(draft, *findings(draft)) for draft in drafts]
    unspoilt = [(draft, found) for draft, game, found in unspoilt if not game.damaged]
    for kind in islice(cycle(KINDS), count):
        codes, ways = KINDS[kind]
        for attempt in range(1000):
            if attempt % 100 == 0:
                way = dice.choice(ways)
            original, before = dice.choice(unspoilt)
            draft = original.copy()
            with suppress(IndexError):
                places, words = way(draft, dice)
                break
        else:
            raise SystemExit(f"These games have no place for a mistake of the kind '{kind}'.")
        new = findings(draft)[1] - before
        named = {code for code, file, line, _ in new if code in codes and (file, line) in places}
        yield Planted(kind, way.__name__, original.path.name, words, bool(named), bool(named - set(OPT_IN)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=100)
    given = parser.parse_args()
    planted = list(plant(given.games, given.seed, given.count))
    for each in planted:
        if not each.is_named_by_default:
            verdict = "Needs `also_check`" if each.is_named else "Missed"
            print(f"{verdict}, {each.way} in {each.game}: {each.words[-150:]!r}")
    for way, count in sorted(Counter(each.way for each in planted).items()):
        print(f"{way}: {sum(each.is_named for each in planted if each.way == way)} of {count}")
    print(f"{sum(each.is_named for each in planted)} of {len(planted)} were named at their line.")
    print(f"{sum(each.is_named_by_default for each in planted)} of those needed no `also_check`.")


if __name__ == "__main__":
    main()
