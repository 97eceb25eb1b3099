"""Times `pressgang simulate` on Pirate Days, and holds its results to the game's balance targets.

python benchmarks/simulate.py
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

GAME = Path(__file__).resolve().parent.parent / "content" / "pirate-days"
GAMES = 10_000
BUDGET_SECONDS = 20


def simulate(*options):
    command = [sys.executable, "-m", "generator", "simulate", str(GAME)]
    options = ("--games", str(GAMES), "--jobs", "2", "--format", "json", *options)
    return json.loads(subprocess.run([*command, *options], check=True, stdout=subprocess.PIPE).stdout)


def main():
    started = time.perf_counter()
    even = simulate()
    seconds, used = time.perf_counter() - started, os.times()
    first = even["wins_by_seat"][0] / (GAMES - even["ties"])
    full, ties = even["ended_by_full_week"] / GAMES, even["ties"] / GAMES
    rarest = min(even["cards"], key=lambda card: card["played"] / card["held"])
    # Moving second, so that the seat does not flatter it.
    skill = simulate("--bots", "random,competent")["wins_by_seat"][1] / GAMES
    cpu = used.children_user + used.children_system
    rows = [
        (f"{GAMES:,} games on two cores", f"{seconds:.1f} s ({cpu:.1f} s of CPU)", seconds <= BUDGET_SECONDS),
        ("End on a full week", f"{full:.2%}", full >= 0.9),
        ("First player's share of decided games", f"{first:.1%}", 0.485 <= first <= 0.515),
        ("Tied", f"{ties:.2%}", ties < 0.1),
        (f"Least played: {rarest['name']}", f"{rarest['played'] / rarest['held']:.0%}", rarest["played"] > 0),
        ("Competent bot beats random bot", f"{skill:.1%}", skill >= 0.75),
    ]
    for name, figure, met in rows:
        print(f"{name:40}{figure:26}{'ok' if met else 'MISSED'}")
    return 0 if all(met for *_, met in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
