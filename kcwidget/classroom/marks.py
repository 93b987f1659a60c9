"""One pupil's marks, which come only from replaying their attempts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from kcwidget.lessons.coached import CoachedGame
from kcwidget.lessons.lesson import Lesson
from kcwidget.lessons.progress_lines import Entry
from kcwidget.lessons.quiz import Quiz
from kcwidget.lessons.show import Show
from kcwidget.lessons.standing import Standing, standings
from kcwidget.lessons.step import Step
from kcwidget.lessons.task import Task

from .tries import tries

Mark = Literal["solved", "with help", "stuck", "working", "seen", "not started"]
_SETBACKS = 3


class Sheet(NamedTuple):
    """A pupil's work in one lesson."""

    lesson: Lesson
    """With this pupil's own puzzles."""
    entries: list[Entry]
    marks: list[Mark]
    broken: list[tuple[int, str, int]]
    """A step's index, the code of a rule, and how often it was broken there."""
    latest: int | None = None
    """The task or quiz that was worked on last."""
    uncounted: int = 0
    """Attempts that fit no step, or can't be replayed."""


def blank_sheet(lesson: Lesson) -> Sheet:
    return Sheet(lesson, [], ["not started"] * len(lesson.steps), [])


def mark_work(
    lessons: Sequence[Lesson], learner: str, entries: list[Entry], before: Sequence[Sheet] = ()
) -> list[Sheet]:
    """A sheet for each lesson. Those from `before` are kept where nothing has changed."""
    by_title: dict[str, list[Entry]] = {lesson.title: [] for lesson in lessons}
    for entry in entries:
        if entry.lesson in by_title:
            by_title[entry.lesson].append(entry)
    sheets = []
    for lesson, old in zip(lessons, before or map(blank_sheet, lessons), strict=True):
        own = by_title[lesson.title]
        if own == old.entries:
            sheets.append(old)
        else:  # making a pupil's puzzles is slow, so it waits for their first attempt
            sheets.append(_sheet(old.lesson if old.entries else lesson.for_learner(learner), own))
    return sheets


def overall(marks: Sequence[Mark]) -> Mark:
    """One mark for a lesson."""
    kinds = set(marks)
    if "stuck" in kinds:
        return "stuck"
    if kinds == {"not started"}:
        return "not started"
    if kinds & {"working", "not started"}:
        return "working"
    return "with help" if "with help" in kinds else "solved"


def rules_broken(sheets: Sequence[Sheet]) -> Counter[str]:
    broken: Counter[str] = Counter()
    for sheet in sheets:
        for _, code, times in sheet.broken:
            broken[code] += times
    return broken


def _sheet(lesson: Lesson, entries: list[Entry]) -> Sheet:
    work = list(zip(lesson.steps, standings(lesson, entries), strict=True))
    ends = {
        id(standing.attempts[-1]): index
        for index, (step, standing) in enumerate(work)
        if standing.attempts and not isinstance(step, Show)
    }
    latest = next((ends[id(entry)] for entry in reversed(entries) if id(entry) in ends), None)
    marks = [_mark(*pair, left=index != latest) for index, pair in enumerate(work)]
    broken = [
        (index, code, times)
        for index, (_, standing) in enumerate(work)
        for code, times in standing.refusals.items()
    ]
    since_reset = next(
        (back for back, entry in enumerate(reversed(entries)) if entry.step is None), len(entries)
    )
    counted = sum(len(standing.attempts) for _, standing in work)
    return Sheet(lesson, entries, marks, broken, latest, since_reset - counted)


def _mark(step: Step, standing: Standing, *, left: bool) -> Mark:
    if standing.state == "new":
        return "not started"
    if not isinstance(step, Task | Quiz):
        return "seen"
    if standing.state != "tried":
        return "solved" if standing.state == "solved" else "with help"
    if left or isinstance(step, Quiz) or _is_stuck(step, standing.attempts):
        return "stuck"
    return "working"


def _is_stuck(task: Task, attempts: list[Entry]) -> bool:
    run, refusal = task._play(attempts[-1].moves)
    if refusal or isinstance(task, CoachedGame):  # slips add up over a whole game, and mean little
        return bool(refusal)
    setbacks = sum(bool(t.refusal or t.taken_back or t.help) for t in tries(task, attempts))
    if setbacks >= _SETBACKS or run.finished:
        return True
    try:
        return bool(run.moves) and task._is_lost(run)
    except Exception:  # an author's predicate or bot, on a line that the pupil never played
        return False
