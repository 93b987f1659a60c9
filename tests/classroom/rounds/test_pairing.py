from collections import Counter
from itertools import combinations
from random import Random

import pytest

from kcwidget.classroom.rounds.pairing import pair


def play_rounds(count, size, rounds, seed):
    rng, pupils = Random(seed), [f"p{number}" for number in range(count)]
    points, earlier = Counter(), []
    for _ in range(rounds):
        groups = pair(pupils, size, points, earlier, rng)
        assert sorted(each for group in groups for each in group) == sorted(pupils)
        yield groups, points.copy()
        earlier += [group + [None] * (size - len(group)) for group in groups]
        points.update(group[0] for group in groups)


@pytest.mark.parametrize(
    ("count", "size", "rounds"),
    [(4, 2, 3), (5, 2, 3), (6, 2, 3), (31, 2, 8), (30, 3, 4), (301, 4, 3)],
)
@pytest.mark.parametrize("seed", range(3))
def test_nobody_meets_twice_or_gets_a_bot_twice(count, size, rounds, seed):
    groups = [group for groups, _ in play_rounds(count, size, rounds, seed) for group in groups]
    meetings = Counter(two for group in groups for two in combinations(sorted(group), 2))
    with_bots = [each for group in groups if len(group) < size for each in group]
    assert (max(meetings.values()), len(with_bots)) == (1, len(set(with_bots)))
    assert len(groups) == rounds * -(-count // size)


def test_equal_scores_meet_and_the_leaders_come_first():
    for groups, points in play_rounds(32, 2, 3, 0):
        scores = [points[each] for group in groups for each in group]
        assert (scores, scores[::2]) == (sorted(scores, reverse=True), scores[1::2])


@pytest.mark.parametrize(("count", "size", "sizes"), [(1, 4, [1]), (5, 4, [3, 2]), (3, 2, [2, 1])])
def test_a_class_too_small_to_avoid_repeats_is_still_seated(count, size, sizes):
    for groups, _ in play_rounds(count, size, 7, 0):
        assert list(map(len, groups)) == sizes
