"""Plays games on all cores. Each game has a seed of its own, so the number of cores changes nothing."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool
from random import Random
from typing import TypeVar

from generator.cores import available_cores, process_pool
from generator.diagnostics import MachineError
from generator.systems.days.engine.bots import Bot, RandomBot
from generator.systems.days.engine.competent import CompetentBot
from generator.systems.days.engine.match import play_game
from generator.systems.days.engine.rival import beats_rival
from generator.systems.days.engine.rules import Rules
from generator.systems.days.engine.state import deal
from generator.systems.days.engine.tally import Tally
from generator.systems.days.model.solo import RivalRules

T = TypeVar("T")
BOTS = ("competent", "random")
_BATCH = 200


def in_batches(work: Callable[[range], T], games: int, jobs: int | None = None) -> Iterator[tuple[int, T]]:
    """Run `work` on batches of game numbers, and yield the size and the result of each, in order."""
    batches = [range(start, min(start + _BATCH, games)) for start in range(0, games, _BATCH)]
    # Windows allows a pool no more than 61 processes.
    jobs = min(jobs or available_cores(), len(batches), 61)
    try:
        with process_pool(jobs) as pool:
            yield from zip(map(len, batches), (pool.map if pool else map)(work, batches), strict=True)
    except BrokenProcessPool as failure:
        raise MachineError("A process that was playing games was killed. Try a lower --jobs.") from failure


def tally_games(rules: Rules, bots: Sequence[str], seed: int, numbers: range) -> Tally:
    tally, random = Tally(), Random()
    players = [_new_bot(name, rules, random) for name in bots]
    for number in numbers:
        random.seed(f"{seed}/{number}")
        state = deal(rules, len(players), random)
        opening_hands = [set(hand) for hand in state.hands]
        tally.count_game(play_game(state, players, tally.count_move), opening_hands)
    return tally


def wins_against(rules: Rules, rival: RivalRules, bot: str, numbers: range) -> int:
    wins, random = 0, Random()
    player = _new_bot(bot, rules, random)
    for number in numbers:
        random.seed(f"solo/{number}")
        wins += beats_rival(rules, rival, player, random)
    return wins


def _new_bot(name: str, rules: Rules, random: Random) -> Bot:
    return CompetentBot(rules) if name == "competent" else RandomBot(random)
