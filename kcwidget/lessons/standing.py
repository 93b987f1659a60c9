"""Mark a learner's attempts by replaying them. No score is ever stored."""

from __future__ import annotations

import weakref
from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from kcwidget.engine.moves import END

from .lesson import Lesson
from .progress_lines import Entry
from .quiz import Quiz
from .step import Step
from .task import Task

State = Literal["new", "tried", "helped", "solved"]
Verdict = tuple[bool, tuple[str, ...]] | None
"""Whether it is solved, and the codes of the rules broken; None if it can't be replayed."""

DEAD_ENDS = ("filled_early", "ended_early")
"""Counted beside the refusal codes."""

_REMEMBERED_VERDICTS = 20_000
# By the step's identity, since comparing two steps costs more than most replays.
_verdicts: dict[int, dict[tuple[str, ...], Verdict]] = {}


class Standing(NamedTuple):
    state: State
    """`helped` if first solved after a hint, a showing or a wrong answer; `solved` if unaided."""
    attempts: list[Entry]
    refusals: Counter[str]


def standings(lesson: Lesson, entries: Iterable[Entry]) -> list[Standing]:
    """One for each step, from the entries since the lesson's last reset."""
    title = lesson.title
    by_step: dict[str, list[Entry]] = {}
    for entry in [entry for entry in entries if entry.lesson == title]:
        if entry.step is None:
            by_step.clear()
        else:
            by_step.setdefault(entry.step, []).append(entry)
    return [
        _standing(step, by_step.get(key, []))
        for step, key in zip(lesson.steps, _keys_of(lesson), strict=True)
    ]


def _keys_of(lesson: Lesson) -> list[str]:
    """Worked out again only if the list of steps was edited: it is a third of marking a class."""
    steps, keys = lesson._keyed
    if steps != lesson.steps:
        steps, keys = lesson._keyed = list(lesson.steps), lesson._step_keys()
    return keys


def _standing(step: Step, entries: list[Entry]) -> Standing:
    state: State = "new"
    attempts: list[Entry] = []
    helped, known = False, _verdicts_of(step)
    refusals: Counter[str] = Counter()
    for entry in entries:
        try:
            verdict = known[entry.moves]
        except KeyError:
            verdict = known[entry.moves] = _replay(step, entry.moves)
        if verdict is None:
            continue
        solved, codes = verdict
        for code in codes:
            # A hint or an Undo saves the same dead end again.
            if code not in DEAD_ENDS or not attempts or len(entry.moves) > len(attempts[-1].moves):
                refusals[code] += 1
        attempts.append(entry)
        if state in ("new", "tried"):
            helped = helped or entry.shown or entry.hints > 0
            state = "tried" if not solved else "helped" if helped else "solved"
            # After a wrong answer's feedback, the right one may just be what is left.
            helped = helped or isinstance(step, Quiz)
    if attempts and not isinstance(step, Task | Quiz):
        state = "solved"
    return Standing(state, attempts, refusals)


def _verdicts_of(step: Step) -> dict[tuple[str, ...], Verdict]:
    known = _verdicts.get(id(step))
    if known is None:
        weakref.finalize(step, _verdicts.pop, id(step), None)
    if known is None or len(known) > _REMEMBERED_VERDICTS:
        known = _verdicts[id(step)] = {}
    return known


def _replay(step: Step, moves: tuple[str, ...]) -> Verdict:
    if not isinstance(step, Task | Quiz):
        return True, ()
    try:
        attempt = step.attempt(moves)
        if isinstance(step, Task) and not (attempt.solved or attempt.refusals):
            return False, dead_end(step, moves)
    except Exception:  # an edited file, or an author's predicate or bot
        return None
    return attempt.solved, tuple([refusal.code for refusal in attempt.refusals])


def dead_end(task: Task, moves: tuple[str, ...]) -> tuple[str, ...]:
    """Finishing a turn too soon is legal, so it has no refusal; but it is the commonest mistake."""
    run = task._play(moves)[0]
    ended = run.moves[-1:] == (END,)
    if not (run.moves and (ended or run.position.phase == "closing") and task._is_lost(run)):
        return ()
    before = task._play(run.moves[:-1])[0]
    if task._is_lost(before) or not (ended or before.position.phase == "play"):
        return ()
    return ("ended_early" if ended else "filled_early",)
