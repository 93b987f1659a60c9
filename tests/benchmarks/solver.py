"""CPU time to solve a turn, beside exhaustive search, and greedy games per CPU-second."""

import statistics
import sys
import time
from pathlib import Path
from random import Random

from timing import hardware, interleave, per_cpu_second, spread

import kcwidget as kc
from kcwidget.engine.cards import DECK
from kcwidget.strategy.solver import plans
from kcwidget.strategy.solver.solve import most_shed

sys.path.append(str(Path(__file__).parents[1]))
from support.playing import RULE_MIXES, fewest_left, finish

rng = Random(0)


def dealt_turns(games):
    """Each turn, after its draw, of two-player games between beginners under the default rules."""
    turns = [turn for seed in range(games) for turn in finish(kc.Game(seed=seed)).turns]
    return [t.before.after("draw") if t.before.phase == "draw" else t.before for t in turns]


def large_hand(rules):
    cards = rng.sample(DECK, 34)
    sides = dict(zip(("north", "east", "south", "west"), cards, strict=False))
    return kc.position(**sides, hand=cards[4:], rules=rules)


def forget():
    plans.best_plan.cache_clear()
    plans._sweep.cache_clear()


def milliseconds(work, positions, cold):
    """The time for each position. The caches start empty, and if `cold` are emptied every time."""
    forget()
    times = []
    for position in positions:
        if cold:
            forget()
        start = time.process_time()
        work(position)
        times.append(1000 * (time.process_time() - start))
    return times


def report(name, work, positions, cold=False):
    times = milliseconds(work, positions, cold)
    hundredths = statistics.quantiles(times, n=100, method="inclusive")
    print(f"{name:36} {len(times):6} {hundredths[49]:9.3f} {hundredths[98]:9.3f} {max(times):9.3f}")


def greedy_game():
    finish(kc.Game(seed=rng.getrandbits(32)), kc.bots.greedy)
    return 1


def main():
    dealt, large = dealt_turns(100), [large_hand(rules) for rules in RULE_MIXES * 7]
    print(hardware())
    print(f"{'milliseconds':36} {'turns':>6} {'median':>9} {'p99':>9} {'worst':>9}")
    report("dealt: solve", kc.solve, dealt)
    report("dealt: most_shed", most_shed, dealt)
    report("dealt: solve, nothing cached", kc.solve, dealt, cold=True)
    report("dealt: exhaustive search", fewest_left, dealt)
    report("30 cards: solve", kc.solve, large)
    report("30 cards: solve, nothing cached", kc.solve, large, cold=True)
    forget()
    rates = interleave({"games": lambda: per_cpu_second(greedy_game, 0.2)}, 21)
    print(f"greedy against greedy, games per CPU-second: {spread(rates['games'])}")


if __name__ == "__main__":
    main()
