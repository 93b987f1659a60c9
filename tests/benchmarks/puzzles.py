"""CPU time to make a puzzle, beside dealing at random until a table meets the same recipe."""

import statistics
import time
from random import Random

from timing import hardware

import kcwidget as kc
from kcwidget.engine.cards import DECK
from kcwidget.lessons.puzzles.proof import meets
from kcwidget.lessons.puzzles.recipes import RECIPES

SEEDS = 100
BASELINE_SECONDS = 1.0
rng = Random(0)


def milliseconds(theme, level, seed):
    start = time.process_time()
    kc.puzzle(theme, level, seed)
    return 1000 * (time.process_time() - start)


def found_by_dealing(recipe, seconds):
    found, start = 0, time.process_time()
    while time.process_time() - start < seconds:
        cards = rng.sample(DECK, 5 + recipe.hand)
        sides = dict(zip(("north", "east", "south", "west"), cards, strict=False))
        found += meets(kc.position(**sides, hands=[cards[5:], cards[4:5]], stock=""), recipe)
    return found


def report(name, times, baseline=""):
    p95 = statistics.quantiles(times, n=20, method="inclusive")[-1]
    figures = statistics.median(times), p95, max(times), 1000 / statistics.mean(times)
    print(f"{name:14}", *(f"{figure:9.1f}" for figure in figures), f"{baseline:>9}")


def main():
    kinds = [(theme, level) for theme in RECIPES for level in (1, 2, 3)]
    times, dealt = {kind: [] for kind in kinds}, dict.fromkeys(kinds, 0)
    kc.puzzle(seed=SEEDS)  # the imports
    for seed in range(SEEDS):
        for theme, level in kinds:
            times[theme, level].append(milliseconds(theme, level, seed))
            recipe = RECIPES[theme][level - 1]
            dealt[theme, level] += found_by_dealing(recipe, BASELINE_SECONDS / SEEDS)
    print(hardware())
    print(
        f"{'':14}", *(f"{name:>9}" for name in ("median ms", "p95", "worst", "a second", "dealt"))
    )
    for theme, level in kinds:
        report(f"{theme} {level}", times[theme, level], dealt[theme, level])
    report("all", [each for kind in kinds for each in times[kind]])


if __name__ == "__main__":
    main()
