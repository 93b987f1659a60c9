"""The learned chance of winning from the end of a turn: one hidden layer over `features`.

Each hidden unit has a twin that sees the two ladders the other way round, so swapping red and
black changes nothing. Each ladder's share of that layer is added up once for each way to play it.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from math import exp

import numpy as np
from numpy.typing import NDArray

from .features import CODES, RUNGS, Rows

Floats = NDArray[np.float64]
Codes = tuple[int, ...]
"""The code of each rung of one ladder, from the Ace up."""

# The network is a few points too hopeful. The calibration benchmark fits this correction.
SLOPE, SHIFT = 1.13, -0.21


@cache
def weights() -> tuple[Floats, Floats, Floats]:
    with (files(__package__) / "expert.npz").open("rb") as file:
        arrays = np.load(file, allow_pickle=False)
        rungs, counts, output = (arrays[name] for name in ("rungs", "counts", "output"))
    # Doubles add half-precision weights exactly, so every machine makes the same choices.
    return rungs.astype(float), counts.astype(float), output.astype(float)


def chances(firsts: Sequence[Codes], seconds: Sequence[Codes], rows: Sequence[Rows]) -> list[float]:
    """For each end of a turn, given by its two ladders and its counts, the chance of winning."""
    rungs, counts, output = weights()
    units = len(output)
    first, second = (_sums(rungs, codes, np.arange(RUNGS) * CODES) for codes in (firsts, seconds))
    shared = _sums(counts, rows, 0)
    one = shared + first[:, :units] + second[:, units:]
    twin = shared + first[:, units:] + second[:, :units]
    scores = ((np.maximum(one, 0) + np.maximum(twin, 0)) * output).sum(axis=1)
    return [as_chance(score) for score in scores.tolist()]


def as_chance(log_odds: float) -> float:
    return 1 / (1 + exp(-(SLOPE * log_odds + SHIFT)))


def _sums(table: Floats, picks: Sequence[Codes], offsets: NDArray[np.int64] | int) -> Floats:
    """The sum of the picked rows of a table, for each pick. The same few come up many times."""
    distinct: dict[Codes, int] = {}
    places = [distinct.setdefault(pick, len(distinct)) for pick in picks]
    sums: Floats = table[np.array(list(distinct)) + offsets].sum(axis=1)
    return sums[places]
