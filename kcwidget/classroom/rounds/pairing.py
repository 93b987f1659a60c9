"""Who sits with whom: equal scores together, nobody twice, and the bots shared out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import permutations
from random import Random

from kcwidget.engine.setup.shuffle import shuffled

_TRIES = 8
_LOOKS_A_TRY = 20_000

Group = list[str]
Met = Counter[tuple[str, str]]


def pair(
    pupils: Iterable[str],
    size: int,
    points: Mapping[str, float],
    earlier: Iterable[Sequence[str | None]],
    rng: Random,
) -> list[Group]:
    """The pupils of each table, the leaders first. A short table is for bots to fill.

    `earlier` has the seats of every table so far, with None for a bot.
    """
    met: Met = Counter()
    bot_games: Counter[str] = Counter()
    for seats in earlier:
        people = [each for each in seats if each is not None]
        met.update(permutations(people, 2))
        bot_games.update(people if None in seats else ())
    ranked = sorted(shuffled(pupils, rng), key=lambda each: -points.get(each, 0))
    tables = -(-len(ranked) // size)
    sizes = [len(ranked[table::tables]) for table in range(tables)]
    full, short = [n for n in sizes if n == size], [n for n in sizes if n < size]

    def tries() -> Iterator[list[Group]]:
        for attempt in range(_TRIES):
            # The lowest scores get the bots, unless that would make others meet again.
            queue = shuffled(ranked, rng) if attempt else ranked[::-1]
            with_bots = set(sorted(queue, key=bot_games.__getitem__)[: sum(short)])
            yield [
                *_Search(met).seat([each for each in ranked if each not in with_bots], full),
                *_Search(met).seat([each for each in ranked if each in with_bots], short),
            ]

    found = []
    for groups in tries():
        repeats = sum(met[two] for group in groups for two in permutations(group, 2))
        found.append((repeats, groups))
        if not repeats:
            break
    return [shuffled(group, rng) for group in min(found, key=lambda each: each[0])[1]]


class _Search:
    def __init__(self, met: Met) -> None:
        self._met, self._looks_left = met, _LOOKS_A_TRY

    def seat(self, ranked: Group, sizes: list[int]) -> list[Group]:
        return self._as_strangers(ranked, sizes) or self._with_few_repeats(ranked, sizes)

    def _as_strangers(self, ranked: Group, sizes: list[int]) -> list[Group]:
        """Down the ranking, going back on a table when those who are left have all met."""
        groups: list[Group] = []
        choices: list[Iterator[Group]] = []
        while len(groups) < len(sizes):
            if len(choices) == len(groups):
                seated = {each for group in groups for each in group}
                first, *others = (each for each in ranked if each not in seated)
                choices.append(self._tables([first], others, sizes[len(groups)]))
            if group := next(choices[-1], None):
                groups.append(group)
            elif groups:
                del choices[-1], groups[-1]
            else:
                break
        return groups

    def _tables(self, group: Group, others: Group, size: int) -> Iterator[Group]:
        if len(group) == size:
            yield group
            return
        for place, other in enumerate(others):
            self._looks_left -= 1
            if self._looks_left < 0:
                return
            if not any(self._met[other, each] for each in group):
                yield from self._tables([*group, other], others[place + 1 :], size)

    def _with_few_repeats(self, ranked: Group, sizes: list[int]) -> list[Group]:
        left, groups = ranked.copy(), []
        for size in sizes:
            group = [left.pop(0)]
            while len(group) < size:
                meetings = [sum(self._met[other, each] for each in group) for other in left]
                group.append(left.pop(meetings.index(min(meetings))))
            groups.append(group)
        return groups
