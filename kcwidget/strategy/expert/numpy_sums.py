"""The network's sums on NumPy. `plain_sums` gives the very same numbers without it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from .features import CODES, RUNGS, Codes, Rows

Floats = NDArray[np.float64]


@cache
def weights() -> tuple[Floats, Floats, Floats]:
    with (files(__package__) / "expert.npz").open("rb") as file:
        arrays = np.load(file, allow_pickle=False)
        rungs, counts, output = (arrays[name] for name in ("rungs", "counts", "output"))
    return rungs.astype(float), counts.astype(float), output.astype(float)


def log_odds(
    firsts: Sequence[Codes], seconds: Sequence[Codes], rows: Sequence[Rows]
) -> list[float]:
    rungs, counts, output = weights()
    units = len(output)
    first, second = (_sums(rungs, codes, np.arange(RUNGS) * CODES) for codes in (firsts, seconds))
    shared = _sums(counts, rows, 0)
    one = shared + first[:, :units] + second[:, units:]
    twin = shared + first[:, units:] + second[:, :units]
    scores: list[float] = ((np.maximum(one, 0) + np.maximum(twin, 0)) * output).sum(axis=1).tolist()
    return scores


def _sums(table: Floats, picks: Sequence[Codes], offsets: NDArray[np.int64] | int) -> Floats:
    """The sum of the picked rows of a table, for each pick. The same few come up many times."""
    distinct: dict[Codes, int] = {}
    places = [distinct.setdefault(pick, len(distinct)) for pick in picks]
    sums: Floats = table[np.array(list(distinct)) + offsets].sum(axis=1)
    return sums[places]
