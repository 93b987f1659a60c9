"""Play games with the network, and learn from each by TD(λ)."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from kcwidget.strategy.expert.features import COUNTS, RUNGS

from .compiling import compiled
from .fast_game import DEALT, MOST_WAYS, SHED, Ints, deal, greedy_end, list_ends, play, workspace
from .fast_network import SEEN, UNITS, Floats32, Net, count_rows, learn, score_ends

LAMBDA = 0.6
EXPLORE = 0.02
MOST_TURNS = 128  # 34 draws, and after them every second turn sheds a card


@compiled
def play_games(
    net: Net, games: int, seed: int, greedy_share: float, told: int, rate: float
) -> float:
    """The share of games won by the network, which takes each seat in turn.

    Against greedy, its input for the opponent is `told`. At a `rate` of 0 it only plays its best.
    """
    np.random.seed(seed)
    ways, ends = workspace()
    sums = np.zeros((2, MOST_WAYS, 2 * UNITS), np.float32)
    scores = np.zeros(len(ends), np.float32)
    seen = np.zeros((MOST_TURNS, SEEN), np.int16)
    best, explored = np.zeros(MOST_TURNS), np.zeros(MOST_TURNS, np.bool_)
    hidden = np.zeros((2, UNITS), np.float32)
    deck, sizes = np.arange(4 * RUNGS) // 2, np.zeros(3, np.int64)
    won = 0.0
    for game in range(games):
        np.random.shuffle(deck)
        table = deal(deck)
        greedy_seat = 1 - game % 2 if np.random.random() < greedy_share else -1
        opponent = told if greedy_seat >= 0 else 0
        sizes[0], sizes[1], sizes[2] = 7, 7, len(deck) - DEALT
        turn, may_block = 0, False
        while True:
            seat = turn % 2
            if sizes[2]:
                ladder, rung = divmod(deck[-sizes[2]], RUNGS)
                table[ladder, rung, seat] += 1
                sizes[0] += 1
                sizes[2] -= 1
            count = list_ends(table, seat, ways, ends)
            if count == 0:
                result = 1.0
                break
            blocked = 0.5 + 0.5 * np.sign(sizes[1] - sizes[0])
            if seat == greedy_seat:
                end = greedy_end(ways, ends, count)
            else:
                score_ends(net, ways, ends[:count], sizes, opponent, sums, scores)
                if may_block:  # the first end is the pass
                    scores[0] = 60 * (blocked - 0.5)
                end = int(scores[:count].argmax())
                best[turn] = 1 / (1 + np.exp(-scores[end]))
                explored[turn] = rate > 0 and not may_block and np.random.random() < EXPLORE
                if explored[turn]:
                    end = np.random.randint(count)

            shed = 0
            for ladder in range(2):
                way = ways[ladder, ends[end, ladder]]
                play(table[ladder], seat, way)
                shed += way[SHED]
                for rung in range(RUNGS):
                    seen[turn, ladder * RUNGS + rung] = way[rung]
            if may_block and shed == 0:
                result = blocked
                break
            for index, row in enumerate(count_rows(sizes[0] - shed, sizes[1], sizes[2], shed == 0)):
                seen[turn, 2 * RUNGS + index] = row
            seen[turn, -1] = COUNTS + opponent
            may_block = shed == 0 and sizes[2] == 0
            sizes[0], sizes[1] = sizes[1], sizes[0] - shed
            turn += 1

        for player in range(2):
            outcome = result if player == seat else 1 - result
            won += outcome if player == game % 2 else 0
            if rate and player != greedy_seat:
                own = slice(player, turn, 2)
                _learn_game(net, seen[own], best[own], explored[own], outcome, rate, hidden)
    return won / games


@compiled
def _learn_game(
    net: Net,
    seen: Ints,
    best: NDArray[np.float64],
    explored: Ints,
    target: float,
    rate: float,
    hidden: Floats32,
) -> None:
    """Move each of one player's turns, last first, towards a blend of what followed it."""
    for turn in range(len(seen) - 1, -1, -1):
        learn(net, seen[turn], target, rate, hidden)
        # What followed a random turn says nothing about the turns before it.
        target = best[turn] if explored[turn] else LAMBDA * target + (1 - LAMBDA) * best[turn]
