"""Plays games on all cores. Each game has a seed of its own, so the number of cores changes nothing."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import parent_process
from multiprocessing.process import BaseProcess
from random import Random
from threading import Thread
from typing import TypeVar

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


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_batches(work: Callable[[range], T], games: int, jobs: int | None = None) -> Iterator[tuple[int, T]]:
    """Run `work` on batches of game numbers, and yield the size and the result of each, in order."""
    batches = [range(start, min(start + _BATCH, games)) for start in range(0, games, _BATCH)]
    # Windows allows a pool no more than 61 processes.
    jobs = min(jobs or available_cores(), len(batches), 61)
    pool = _new_pool(jobs) if jobs > 1 else None
    try:
        yield from zip(map(len, batches), (pool.map if pool else map)(work, batches), strict=True)
    except BrokenProcessPool as failure:
        raise MachineError("A process that was playing games was killed. Try a lower --jobs.") from failure
    finally:
        if pool:
            pool.shutdown(cancel_futures=True)


def _new_pool(jobs: int) -> ProcessPoolExecutor | None:
    """Start a pool. None on a system without shared semaphores, where the games are played on one core."""
    try:
        return ProcessPoolExecutor(jobs, initializer=_set_up_worker)
    except (OSError, NotImplementedError):
        return None


def _set_up_worker() -> None:
    """Leave Ctrl-C for the parent to report, and exit if the parent is killed."""

    def end_with(parent: BaseProcess) -> None:
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with, args=[parent_process()], daemon=True).start()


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
