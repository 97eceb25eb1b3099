"""Places the pieces of a spec: seeded guesses, each relaxed and then handed to the verifier."""

import math
from functools import lru_cache
from random import Random

from generator.systems.scenarios import limits
from generator.systems.scenarios.maps.relaxation import SLACK, Relaxation
from generator.systems.scenarios.maps.scatter import Scatter, least_apart
from generator.systems.scenarios.maps.spec import Positions, Spec
from generator.systems.scenarios.maps.verifier import breaches

_SWEEPS_AT_A_TIME = 12
# A guess is given up when that many sweeps leave more than this share of its worst nudge.
_STALLED = 0.85
_EASE = (1.0, 1.0, 1.0, 1.0, 0.6, 0.6, 0.3, 0.0)
_SWEEPS_A_GUESS_COSTS = 10


def solve(spec: Spec, steps: int = limits.MAP_SOLVER_STEPS) -> Positions | None:
    """Find a layout, or None. Effort is counted, not timed, so more steps never change a layout found."""
    layout, is_right = closest(spec, steps)
    return layout if is_right else None


@lru_cache(maxsize=1024)
def closest(spec: Spec, steps: int) -> tuple[Positions, bool]:
    """Find the first layout that breaks nothing, with True; or else the nearest miss, with False."""
    least = least_apart(spec)
    relaxation = Relaxation(spec, least)
    sweeps_left = steps // relaxation.steps
    best: tuple[float, Positions] = (math.inf, ())
    guess = 0
    while sweeps_left > 0 or not guess:
        random = Random(abs(spec.seed) * 100_003 + guess)
        ease = _EASE[guess] if guess < len(_EASE) else (0.0, 0.0, 0.5, 1.0)[guess % 4]
        relaxation.start(Scatter(spec, least, random, ease).layout())
        sweeps_left -= _settle(relaxation, ease) + _SWEEPS_A_GUESS_COSTS
        layout = relaxation.layout()
        wrong = breaches(spec, layout)
        if not wrong:
            return layout, True
        best = min(best, (math.fsum(breach.millimetres for breach in wrong), layout))
        guess += 1
    return best[1], False


def _settle(relaxation: Relaxation, ease: float) -> int:
    """Sweep until it is still or stuck, and say how many sweeps that took."""
    sweeps, earlier = 1, math.inf
    while (worst := relaxation.sweep(ease)) >= SLACK / 3:
        if sweeps % _SWEEPS_AT_A_TIME == 0:
            if worst > earlier * _STALLED:
                break
            earlier = worst
        sweeps += 1
    return sweeps
