import random

import pytest

from tests import fuzz


@pytest.mark.parametrize("target", fuzz.TARGETS)
def test_a_few_damaged_games_give_diagnostics_or_sound_pdfs(target):
    games = [target(random.Random(seed)) for seed in range(2)]
    assert games[0] != games[1]
    for files in games:
        fuzz.attempt(files)
