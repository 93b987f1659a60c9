"""A whole training run, from a seed to a file of weights."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from kcwidget.strategy.expert.features import COUNTS, PASSED

from .fast_network import Net, new_net
from .self_play import play_games

ROUNDS = 20
FIRST_RATE, LAST_RATE = 0.02, 0.0005
GREEDY_SHARE = 0.2


def train(games: int, seed: int) -> Iterator[Net]:
    """The network after each round of games. It learns less from each round than from the last."""
    net = new_net(seed)
    seeds = np.random.RandomState(seed).randint(1, 2**31, ROUNDS)
    for round_seed, rate in zip(seeds, np.geomspace(FIRST_RATE, LAST_RATE, ROUNDS), strict=True):
        play_games(net, games // ROUNDS, int(round_seed), GREEDY_SHARE, 1, float(rate))
        yield net


def against_greedy(net: Net, games: int) -> float:
    """The share of games won, playing as if against itself, from a seed that no round has."""
    return play_games(net, games, 0, 1.0, 0, 0.0)


def save(net: Net, path: Path) -> None:
    """Write the weights for a game against itself, as `strategy.network` reads them."""
    counts = net.counts[:COUNTS].copy()
    counts[PASSED:] += net.counts[COUNTS]  # every turn has exactly one of these rows
    with path.open("wb") as file:
        np.savez(
            file,
            rungs=net.rungs.astype("<f2"),
            counts=counts.astype("<f2"),
            output=net.output.astype("<f2"),
        )
