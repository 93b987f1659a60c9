"""The two-player `twist` game as counts for each rung, compiled, and played a turn at a time.

A table is indexed by ladder, rung (0 for the Ace) and one of the columns below.
"""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kcwidget.strategy.expert import features
from kcwidget.strategy.expert.features import RUNGS

from .compiling import compiled

Ints = NDArray[Any]

# Columns 0 and 1 of a table are the two hands.
BOARD, HEADS, PLACES = 2, 3, 4
# A way to play one ladder is a row: the code of each rung afterwards, then these tallies.
ON_PILES, IN_RUNS, FREED, FILLS, LIFTS, SHED, PLAIN, RANK_SUM = range(RUNGS, RUNGS + 8)
ROW = RANK_SUM + 1
MOST_WAYS = 2000
KING = RUNGS - 1
DEALT = 2 * 7 + 4

rung_code = compiled(features.rung_code)


def _decoder() -> Ints:
    states = np.zeros((features.CODES, 4), np.int16)
    for held, board, heads, places in np.ndindex(3, 3, 3, 3):
        if held + board <= 2 and heads <= board:
            states[features.rung_code(held, board, heads, places)] = held, board, heads, places
    return states


STATES = _decoder()


@compiled
def deal(deck: Ints) -> Ints:
    """A table from the first cards of a deck, in which a card is `ladder * RUNGS + rung`."""
    table = np.zeros((2, RUNGS, 5), np.int16)
    for index in range(DEALT):
        ladder, rung = divmod(deck[index], RUNGS)
        if index < DEALT - 4:
            table[ladder, rung, index % 2] += 1
        else:
            table[ladder, rung, BOARD] += 1
            table[ladder, rung, HEADS] += 1
            if rung:
                table[ladder, rung - 1, PLACES] += 1
    return table


@compiled
def count_limits(ladder: Ints, seat: int) -> tuple[Ints, Ints]:
    """Below each rung: the most side piles that can be freed, and that a run from it can lift."""
    frees, lifts = np.zeros(RUNGS + 1, np.int64), np.zeros(RUNGS + 1, np.int64)
    played = 2
    for rung in range(KING, -1, -1):
        room = ladder[rung, PLACES] + played
        frees[rung + 1] = min(ladder[rung, HEADS], room)
        played = min(ladder[rung, seat], room)
    for rung in range(RUNGS):
        frees[rung + 1] += frees[rung]
        lifts[rung + 1] = ladder[rung, HEADS] + min(ladder[rung, seat], lifts[rung])
    return frees, lifts


@compiled
def list_ways(ladder: Ints, seat: int, lent: int, ways: Ints) -> int:
    """Fill `ways` with the ways to play one ladder, and count them. The first plays the least.

    The other ladder can open at most `lent` vacancies.
    """
    frees, lifts = count_limits(ladder, seat)
    vacancies = lent + frees[RUNGS]
    ways[0] = 0
    count = 1
    before = np.empty(ROW, np.int16)
    for rung in range(KING, -1, -1):
        held, board, heads = ladder[rung, seat], ladder[rung, BOARD], ladder[rung, HEADS]
        for way in range(count):
            places = ladder[rung, PLACES] + ways[way, ON_PILES]
            runs = ways[way, IN_RUNS]
            if held == 0 and (heads == 0 or (places + runs == 0 and rung != KING)):
                ways[way, rung] = rung_code(held, board, heads, places + runs)
                ways[way, ON_PILES] = ways[way, IN_RUNS] = 0
                continue
            for column in range(ROW):
                before[column] = ways[way, column]
            room = 2 if rung == KING else places
            row = way
            for plain in range(held if rung == KING else 0, min(held, room) + 1):
                for joined in range(min(held - plain, runs) + 1):
                    for started in range((held - plain - joined if vacancies else 0) + 1):
                        for freed in range(min(heads, room - plain) + 1):
                            for lifted in range(min(heads - freed, runs - joined) + 1):
                                fills = before[FILLS] + started - lifted
                                # A run that is still growing may yet become a lift.
                                kept = fills - min(joined + started, lifts[rung])
                                excess = kept > lent + before[FREED] + freed + frees[rung]
                                if row != way and (excess or count == MOST_WAYS):
                                    continue
                                if row != way:
                                    row, count = count, count + 1
                                shed = plain + joined + started
                                left = places + runs - plain - joined - freed - lifted
                                for column in range(ROW):
                                    ways[row, column] = before[column]
                                ways[row, rung] = rung_code(
                                    held - shed,
                                    board + shed,
                                    heads + started - freed - lifted,
                                    0 if rung == KING else left,
                                )
                                ways[row, ON_PILES] = plain
                                ways[row, IN_RUNS] = joined + started
                                ways[row, FREED] += freed
                                ways[row, FILLS] = fills
                                ways[row, LIFTS] += lifted
                                ways[row, SHED] += shed
                                ways[row, PLAIN] += plain
                                ways[row, RANK_SUM] += shed * rung
                                row = -1
    return count


@compiled
def list_ends(table: Ints, seat: int, ways: Ints, ends: Ints) -> int:
    """Fill `ends` with the pairs of ways that make a legal turn, and count them; 0 for a win."""
    firsts = list_ways(table[0], seat, count_limits(table[1], seat)[0][RUNGS], ways[0])
    seconds = list_ways(table[1], seat, count_limits(table[0], seat)[0][RUNGS], ways[1])
    held = 0
    for rung in range(RUNGS):
        held += table[0, rung, seat] + table[1, rung, seat]
    count = 0
    for first in range(firsts):
        for second in range(seconds):
            freed = ways[0, first, FREED] + ways[1, second, FREED]
            fills = ways[0, first, FILLS] + ways[1, second, FILLS]
            if fills > freed or (freed == 0 and ways[0, first, LIFTS] + ways[1, second, LIFTS]):
                continue
            if ways[0, first, SHED] + ways[1, second, SHED] == held:
                return 0
            if fills == freed:
                ends[count, 0], ends[count, 1] = first, second
                count += 1
    return count


@compiled
def greedy_end(ways: Ints, ends: Ints, count: int) -> int:
    """The end that sheds the most. Ties go much as in the solver."""
    best, choice = -1, 0
    for end in range(count):
        score = 0
        for ladder in range(2):
            way = ways[ladder, ends[end, ladder]]
            score += way[SHED] * 10**6 - way[FREED] * 10**5 - way[LIFTS] * 10**4
            score += way[PLAIN] * 200 + way[RANK_SUM]
        if score > best:
            best, choice = score, end
    return choice


@compiled
def play(ladder: Ints, seat: int, way: Ints) -> None:
    for rung in range(RUNGS):
        state = STATES[way[rung]]
        ladder[rung, seat], ladder[rung, BOARD] = state[0], state[1]
        ladder[rung, HEADS], ladder[rung, PLACES] = state[2], state[3]


@compiled
def workspace() -> tuple[Ints, Ints]:
    """Room for the ways and the ends of one turn."""
    return np.zeros((2, MOST_WAYS, ROW), np.int16), np.zeros((MOST_WAYS**2, 2), np.int16)
