"""A tournament's speed, memory and use of two cores. Name `speed`, `memory` or `cores` for one."""

import subprocess
import sys
import time
from functools import partial
from itertools import count

from joblib import Parallel, delayed
from timing import hardware, interleave, per_cpu_second, spread

import kcwidget as kc

seeds = count()
PEAK = """
import kcwidget as kc, re
kc.tournament({"a": kc.bots.beginner, "b": %s}, %d, seed=1, progress=False)
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""


def tournament(bot, games=100, n_jobs=1):
    bots = {"a": bot, "b": bot}
    return kc.tournament(bots, games, seed=next(seeds), n_jobs=n_jobs, progress=False).games


def by_hand(bot):
    game = kc.Game(seed=next(seeds))
    while not game.position.is_over:
        game.play_turn(bot)
    return 1


def speed():
    print("Games per CPU-second")
    for bot in kc.bots.beginner, kc.bots.greedy:
        tournament(bot, 500)  # loads modules, and fills the solver's caches
        ways = {"tournament": partial(tournament, bot), "Game.play_turn": partial(by_hand, bot)}
        rates = interleave({name: partial(per_cpu_second, w, 0.2) for name, w in ways.items()}, 15)
        for name, values in rates.items():
            print(f"  {bot.__name__:9} {name:15} {spread(values)}")


def memory():
    print("Peak resident MB of a new process (Linux only), at 2,000 and 20,000 games")
    for name, bot in ("beginner", "kc.bots.beginner"), ("always forfeits", "lambda view, rng: 1/0"):
        runs = ([sys.executable, "-c", PEAK % (bot, games)] for games in (2000, 20_000))
        print(f"  {name:16}", *(f"{int(subprocess.check_output(run)) / 1024:.1f}" for run in runs))


def spin(n_jobs):
    """The baseline: what this machine gives for work with nothing to send or share."""
    Parallel(n_jobs)(delayed(sum)(range(20_000_000)) for _ in range(2))


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def cores():
    start = seconds(partial(tournament, kc.bots.beginner, 4, n_jobs=2))
    print(f"Two cores as a multiple of one. The workers took {start:.1f} s to start, once")
    works = {"2,000 beginner games": partial(tournament, kc.bots.beginner, 2000), "bare loop": spin}
    times = interleave(
        {
            (name, n): partial(seconds, partial(works[name], n_jobs=n))
            for name in works
            for n in (1, 2)
        },
        5,
    )
    for name in works:
        ratios = [one / two for one, two in zip(times[name, 1], times[name, 2], strict=True)]
        print(f"  {name:21} {spread(ratios, '.2f')}")


if __name__ == "__main__":
    print(hardware())
    parts = {"speed": speed, "memory": memory, "cores": cores}
    for part in sys.argv[1:] or parts:
        parts[part]()
