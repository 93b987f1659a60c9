"""One pupil's work, when they typed several names or a Start over was undone. No file changes."""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from kcwidget.lessons.learner import identity
from kcwidget.lessons.lesson import Lesson, step_keys, with_steps

from .events import Work
from .lines import Entry, Reset, Try
from .marks import Sheet
from .store import InFile, Recorder


class Record(NamedTuple):
    learners: tuple[str, ...]
    """Identities, beginning with the one that stands for them all."""
    joined: datetime | None = None
    """A Start over up to this time came before they were merged."""
    undone: tuple[tuple[str, datetime], ...] = ()
    """The lesson and time of each Start over that doesn't count."""

    def entries(self, logs: Iterable[list[Entry]]) -> list[Entry]:
        """A Start over from before the merge comes first, so it clears only its own log's work."""
        pasts: list[Entry] = []
        rests = []
        for log in map(self._without_undone, logs):
            if self.joined:
                ends = {
                    entry.lesson: at
                    for at, entry in enumerate(log)
                    if isinstance(entry, Reset) and entry.time <= self.joined
                }
                pasts += [each for at, each in enumerate(log) if at <= ends.get(each.lesson, -1)]
                log = [each for at, each in enumerate(log) if at > ends.get(each.lesson, -1)]
            rests.append(log)
        if not rests[1:]:
            return pasts + rests[0]
        return [*pasts, *heapq.merge(*rests, key=lambda e: (e.time, isinstance(e, Reset)))]

    def _without_undone(self, log: list[Entry]) -> list[Entry]:
        if not self.undone:
            return log
        undone, kept = Counter(self.undone), []  # counted, since a second may hold two
        for entry in log:
            if isinstance(entry, Reset) and undone[entry.lesson, entry.time]:
                undone[entry.lesson, entry.time] -= 1
            else:
                kept.append(entry)
        return kept

    def sheet(self, lesson: Lesson, entries: Sequence[Entry]) -> Sheet:
        own = self.lesson(lesson, entries)
        keys = {key for name in self.learners for key in step_keys(lesson.for_learner(name))}
        others = keys - set(step_keys(own))
        return Sheet(own, [e for e in entries if isinstance(e, Reset) or e.step not in others])

    def lesson(self, lesson: Lesson, entries: Sequence[Entry]) -> Lesson:
        """Each name has its own puzzles. For each step, this has the one that went best."""
        lines = [entry for entry in entries if entry.lesson == lesson.title]
        if not (lines and self.learners[1:]) or lesson.for_learner(self.learners[0]) is lesson:
            return lesson.for_learner(self.learners[0])
        resets = {at: entry for at, entry in enumerate(lines, 1) if isinstance(entry, Reset)}
        start = max(resets, default=0)
        cleared = (resets[start].steps or ()) if start else ()

        def rank(choice: tuple[Work, str]) -> tuple[bool, ...]:
            work, key = choice
            return work.outcome == "solved", bool(work.outcome), bool(work.events), key in cleared

        choices = [
            zip(Sheet(own, lines[start:]).works, step_keys(own), strict=True)
            for own in map(lesson.for_learner, self.learners)
        ]
        steps = [max(each, key=rank)[0].step for each in zip(*choices, strict=True)]
        return with_steps(lesson, steps)


class RecordLog:
    """Reads a pupil's whole record, and writes under the name that this device gave."""

    def __init__(self, folder: Path, learner: str, record: Record) -> None:
        self.learner, self.record = learner, record
        self._own = InFile(folder, learner)
        self._files: Mapping[str, InFile] = {
            name: self._own if name == identity(learner) else InFile(folder, name)
            for name in record.learners
        }

    def entries(self) -> list[Entry]:
        return self.record.entries([file.entries() for file in self._files.values()])

    def append(self, entries: Sequence[Entry]) -> None:
        self._own.append(entries)


def open_log(folder: Path, learner: str, record: Record) -> Recorder:
    is_plain = not (record.joined or record.undone)
    return InFile(folder, learner) if is_plain else RecordLog(folder, learner, record)


def own_lessons(lessons: list[Lesson], log: Recorder) -> list[Lesson]:
    """For a player. Puzzles that were begun under another of the pupil's names stay theirs."""
    if not (isinstance(log, RecordLog) and log.record.joined):
        return lessons
    entries, own = log.entries(), identity(log.learner)
    names = sorted(log.record.learners, key=lambda name: name != own)
    record = log.record._replace(learners=tuple(names))
    return [record.lesson(lesson, entries) for lesson in lessons]


def last_start_over(sheet: Sheet) -> list[datetime]:
    """The time of the last one that cleared any work, and of any repeats of it."""
    times: list[datetime] = []
    has_work = False
    for entry in sheet.entries if sheet.restarts else ():
        if isinstance(entry, Reset):
            times, has_work = [entry.time] if has_work else times and [*times, entry.time], False
        has_work = has_work or isinstance(entry, Try)
    return times
