"""What a pupil did in a task, worked out from one saved attempt to the next."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kcwidget.engine.refusals import Refusal
from kcwidget.lessons.progress_lines import Entry
from kcwidget.lessons.run import Run
from kcwidget.lessons.task import Task


class Try(NamedTuple):
    taken_back: int
    """How many moves of the try before."""
    start: Run
    end: Run
    refusal: Refusal | None
    help: str


def tries(task: Task, attempts: Sequence[Entry]) -> Iterator[Try]:
    last = task._start
    for entry, help_taken in zip(attempts, helps(attempts), strict=True):
        end, refusal = task._play(entry.moves)
        pairs = enumerate(zip(last.moves, end.moves, strict=False))
        kept = next((at for at, (a, b) in pairs if a != b), min(len(last.moves), len(end.moves)))
        start = last if kept == len(last.moves) else task._play(end.moves[:kept])[0]
        yield Try(len(last.moves) - kept, start, end, refusal, help_taken)
        last = end


def helps(attempts: Sequence[Entry]) -> Iterator[str]:
    """For each attempt: `shown` or `hint` if that help is new in it, or else nothing."""
    hints, shown = 0, False
    for entry in attempts:
        yield "shown" if entry.shown > shown else "hint" if entry.hints > hints else ""
        hints, shown = entry.hints, entry.shown
