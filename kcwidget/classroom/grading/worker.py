"""The process in which one student's code runs. Arguments: the file, the terms, a folder."""

from __future__ import annotations

import builtins
import json
import math
import os
import random
import signal
import sys
import time
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Any, NoReturn

from kcwidget import bots
from kcwidget.engine.rules import as_rules
from kcwidget.strategy.schedule import Schedule
from kcwidget.strategy.tally import play_deals

from .loading import load_bot
from .source import read_cells
from .terms import Grade, Match, Terms, Ungradable, out_of_memory

LOADED = "loaded"
GRADE = "grade.json"


def main(path: Path, terms: Terms, outbox: Path) -> NoReturn:
    _limit_self(terms)
    builtins.input = _no_input
    try:
        grade = _grade(path, terms, outbox)
    except Ungradable as error:
        grade = error.grade
    except MemoryError:
        grade = out_of_memory(terms)
    (outbox / GRADE).write_text(json.dumps(asdict(grade)), "utf-8")
    os._exit(0)  # without waiting for threads that the bot started


def _grade(path: Path, terms: Terms, outbox: Path) -> Grade:
    cells = read_cells(path)
    _seed_python(terms.seed)
    if any("numpy" in cell.text for cell in cells):
        _seed_numpy()
    function, bot, skipped = load_bot(cells)
    (outbox / LOADED).touch()

    matches, notes = {}, list[str]()
    for name in terms.against:
        pair = bot, getattr(bots, name)
        schedule = Schedule((function, name), pair, terms.seed, as_rules(terms.rules))
        tally = play_deals(schedule, range(math.ceil(terms.games / 2)))
        score = tally.scores[0]
        if any(forfeit.reason.startswith("MemoryError") for forfeit, _ in score.kept):
            raise MemoryError
        matches[name] = Match(
            tally.win_rate(0), *tally.interval(0), score.wins, score.ties, score.forfeits
        )
        if score.kept and not notes:
            first = score.kept[0][0]
            notes.append(f"first forfeit, in game {first.game} against {name}: {first.reason}")
    status = "forfeits" if notes else "ok"
    notes += [f"skipped {problem}" for problem in skipped[:1]]
    return Grade(status, "; ".join(notes), function, matches)


def _limit_self(terms: Terms) -> None:
    """The parent enforces the limits. These hold if it is killed, or memory goes too fast."""
    if sys.platform != "win32":
        import resource

        Thread(target=_end_with, args=[os.getppid()], daemon=True).start()
        signal.alarm(math.ceil(terms.clock_seconds) + 5)
        for kind, limit in (resource.RLIMIT_CORE, 0), (resource.RLIMIT_DATA, terms.megabytes << 21):
            with suppress(OSError, ValueError):  # there may be a lower one already
                resource.setrlimit(kind, (limit, limit))


def _end_with(parent: int) -> NoReturn:
    while os.getppid() == parent:
        time.sleep(0.2)
    os._exit(1)


def _seed_python(seed: int) -> None:
    """Seed the `random` module, and every `Random()` that is made without a seed."""
    random.seed(f"student {seed}")
    real = random.Random.seed

    def seeded(self: random.Random, a: Any = None, version: int = 2) -> None:
        real(self, random.getrandbits(64) if a is None else a, version)

    random.Random.seed = seeded  # type: ignore[method-assign]
    random.seed = partial(seeded, random._inst)


def _seed_numpy() -> None:
    import numpy

    numpy.random.seed(random.getrandbits(32))
    real = numpy.random.default_rng
    numpy.random.default_rng = lambda seed=None: real(
        random.getrandbits(64) if seed is None else seed
    )


def _no_input(prompt: object = "") -> NoReturn:
    raise EOFError("input() was called, and nobody is there to type")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Terms(**json.loads(sys.argv[2])), Path(sys.argv[3]))
