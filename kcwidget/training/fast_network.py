"""The network of `strategy.network`, compiled: choosing an end of a turn, and learning from one."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kcwidget.strategy.expert import features
from kcwidget.strategy.expert.features import CODES, COUNTS, RUNGS

from .compiling import compiled
from .fast_game import SHED, Ints

Floats32 = NDArray[np.float32]

UNITS = 64
# What is kept of a turn to learn from: the codes of both ladders, then rows of `counts`.
SEEN = 2 * RUNGS + 5
ZERO = np.float32(0)

count_rows = compiled(features.count_rows)


class Net(NamedTuple):
    rungs: Floats32
    counts: Floats32
    """Two rows follow the real inputs: the opponent is the network itself, or it is greedy."""
    output: Floats32


def new_net(seed: int) -> Net:
    rng = np.random.RandomState(seed)
    return Net(
        rng.normal(0, 0.05, (RUNGS * CODES, 2 * UNITS)).astype(np.float32),
        rng.normal(0, 0.05, (COUNTS + 2, UNITS)).astype(np.float32),
        np.resize(np.array([0.15, -0.15], np.float32), UNITS),
    )


@compiled
def _sum_ways(rungs: Floats32, ways: Ints, count: int, sums: Floats32) -> None:
    """Each way's share of the hidden layer. A way differs from the first in only a few rungs."""
    first = sums[0]
    first[:] = 0
    for rung in range(RUNGS):
        row = rungs[rung * CODES + ways[0, rung]]
        for unit in range(2 * UNITS):
            first[unit] += row[unit]
    for way in range(1, count):
        total = sums[way]
        for unit in range(2 * UNITS):
            total[unit] = first[unit]
        for rung in range(RUNGS):
            if ways[way, rung] != ways[0, rung]:
                new, old = rung * CODES + ways[way, rung], rung * CODES + ways[0, rung]
                for unit in range(2 * UNITS):
                    total[unit] += rungs[new, unit] - rungs[old, unit]


@compiled
def score_ends(
    net: Net, ways: Ints, ends: Ints, sizes: Ints, opponent: int, sums: Floats32, scores: Floats32
) -> None:
    """The log-odds of winning after each end. `sizes` are of both hands and the stock, before."""
    rungs, counts, output = net
    for ladder in range(2):
        _sum_ways(rungs, ways[ladder], ends[:, ladder].max() + 1, sums[ladder])
    for end in range(len(ends)):
        first, second = ends[end, 0], ends[end, 1]
        shed = ways[0, first, SHED] + ways[1, second, SHED]
        own, other, stock, offer = count_rows(sizes[0] - shed, sizes[1], sizes[2], shed == 0)
        score = ZERO
        for unit in range(UNITS):
            shared = counts[own, unit] + counts[other, unit] + counts[stock, unit]
            shared += counts[offer, unit] + counts[COUNTS + opponent, unit]
            one = shared + sums[0, first, unit] + sums[1, second, UNITS + unit]
            twin = shared + sums[0, first, UNITS + unit] + sums[1, second, unit]
            score += output[unit] * (max(one, ZERO) + max(twin, ZERO))
        scores[end] = score


@compiled
def learn(net: Net, seen: Ints, target: float, rate: float, hidden: Floats32) -> None:
    """One step of gradient descent on the cross-entropy. `hidden` is room to work in."""
    rungs, counts, output = net
    one, twin = hidden[0], hidden[1]
    one[:] = 0
    for index in range(2 * RUNGS, SEEN):
        row = counts[seen[index]]
        for unit in range(UNITS):
            one[unit] += row[unit]
    for unit in range(UNITS):
        twin[unit] = one[unit]
    for index in range(2 * RUNGS):
        row = rungs[index % RUNGS * CODES + seen[index]]
        left, right = (one, twin) if index < RUNGS else (twin, one)
        for unit in range(UNITS):
            left[unit] += row[unit]
            right[unit] += row[UNITS + unit]
    score = ZERO
    for unit in range(UNITS):
        score += output[unit] * (max(one[unit], ZERO) + max(twin[unit], ZERO))

    step = np.float32(rate * (target - 1 / (1 + np.exp(-score))))
    for unit in range(UNITS):
        back = step * output[unit]
        output[unit] += np.float32(0.1) * step * (max(one[unit], ZERO) + max(twin[unit], ZERO))
        one[unit] = back if one[unit] > 0 else ZERO
        twin[unit] = back if twin[unit] > 0 else ZERO
    for index in range(2 * RUNGS):
        row = rungs[index % RUNGS * CODES + seen[index]]
        left, right = (one, twin) if index < RUNGS else (twin, one)
        for unit in range(UNITS):
            row[unit] += left[unit]
            row[UNITS + unit] += right[unit]
    for index in range(2 * RUNGS, SEEN):
        row = counts[seen[index]]
        for unit in range(UNITS):
            row[unit] += one[unit] + twin[unit]
