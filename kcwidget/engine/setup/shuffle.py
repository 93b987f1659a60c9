"""Chance that gives the same result for a seed on every Python version."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random, SystemRandom
from typing import TypeVar

from kcwidget.engine.errors import whole_number

T = TypeVar("T")
MAX_SEED = 2**64 - 1


def as_seed(seed: int | None) -> int:
    """A checked seed, or a fresh one for None. The global `random` state is left alone."""
    return (
        SystemRandom().getrandbits(48) if seed is None else whole_number(seed, "seed", 0, MAX_SEED)
    )


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    """Fisher-Yates on `Random.random`, the only method whose results Python promises to keep."""
    result = list(items)
    for last in range(len(result) - 1, 0, -1):
        other = int(rng.random() * (last + 1))
        result[last], result[other] = result[other], result[last]
    return result


def pick(items: Sequence[T], rng: Random) -> T:
    return items[int(rng.random() * len(items))]
