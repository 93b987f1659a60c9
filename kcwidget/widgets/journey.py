"""Where a learner is among their lessons, and what they have done."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any, Literal

from kcwidget.engine.shuffle import as_seed
from kcwidget.lessons.coached import CoachedGame
from kcwidget.lessons.lesson import Lesson
from kcwidget.lessons.practice import trouble_by_theme
from kcwidget.lessons.progress import Progress, Unsaved
from kcwidget.lessons.puzzles import puzzle
from kcwidget.lessons.quiz import Quiz
from kcwidget.lessons.show import Show
from kcwidget.lessons.standing import Standing, standings
from kcwidget.lessons.step import THEMES
from kcwidget.lessons.task import Task

from .step_play import QuizPlay, ShowPlay, StepPlay
from .task_play import CoachedPlay, TaskPlay

_DONE = ("solved", "helped")
_OFFERS = 2


class Journey:
    def __init__(self, lessons: list[Lesson], progress: Progress | Unsaved) -> None:
        self.lessons, self.progress = [progress._own(lesson) for lesson in lessons], progress
        self.save_error: str | None = None
        self._saved, self._unsaved = progress._entries(), Unsaved()
        self.visit = 0
        self.screen: Literal["step", "finish", "menu"] = "step"
        self._puzzle: tuple[str, int] | None = None
        self._practiced: Counter[str] = Counter()  # the trouble that puzzles have added or eased
        self._resume()

    def _resume(self) -> None:
        """At the step last worked on, or else at the next that isn't done."""
        numbers = {lesson.title: number for number, lesson in enumerate(self.lessons)}
        latest = next((entry for entry in reversed(self._saved) if entry.lesson in numbers), None)
        start = numbers[latest.lesson] if latest else 0
        keys = self.lessons[start]._step_keys()
        index = keys.index(latest.step) if latest and latest.step in keys else 0
        rounds = [
            (start, index),
            *((n % len(numbers), 0) for n in range(start + 1, start + len(numbers) + 1)),
        ]
        for number, first in rounds:
            if (to_do := self._first_to_do(self.lessons[number], first)) is not None:
                self.open(number, to_do)
                return
        self.open(0)
        self.screen = "menu" if len(self.lessons) > 1 else "step"

    def open(self, number: int, index: int | None = None) -> None:
        """A lesson, by default at its first step that isn't done."""
        self.number, self.lesson, self._puzzle = number, self.lessons[number], None
        self.go((self._first_to_do(self.lesson) or 0) if index is None else index)

    def go(self, index: int) -> None:
        self.index, self.screen = index, "step"
        self.visit += 1
        self.play = self._begin(self._standings(self.lesson)[index])

    def forward(self) -> None:
        if self.screen == "finish" and self.number + 1 < len(self.lessons):
            self.open(self.number + 1)
        elif self.screen != "step":
            self.screen = "menu"
        elif self._puzzle:
            self._another_puzzle(*self._puzzle)
        else:
            self.play.leave()
            if self.index + 1 < len(self.lesson.steps):
                self.go(self.index + 1)
            else:
                self.screen = "finish"

    def back(self) -> None:
        if self.screen != "step":
            self.go(self.index)
        elif self._puzzle or not (self.index or self.number):
            self.screen = "menu"
        elif self.index:
            self.go(self.index - 1)
        else:
            self.open(self.number - 1, len(self.lessons[self.number - 1].steps) - 1)

    def reset(self) -> None:
        self.progress.reset(self.lessons[self.number])
        self._unsaved = Unsaved()
        self.open(self.number)

    def practice(self, theme: str, level: int) -> None:
        seed = as_seed(None)
        # The title is all that is needed to make the puzzle again, and replay the saved moves.
        self.lesson = Lesson(
            f"Practice: {theme}, level {level}, seed {seed}", [puzzle(theme, level, seed)]
        )
        self._puzzle = theme, level
        self.go(0)

    def state(self) -> dict[str, Any]:
        """js/src/player/state.ts has the same fields."""
        numbered = f"{self.number + 1}. " * (len(self.lessons) > 1) + self.lesson.title
        is_last = self.number + 1 == len(self.lessons)
        on_step = self.screen == "step"
        return {
            "screen": self.screen,
            "visit": self.visit,
            "title": "Practice: {}, level {}".format(*self._puzzle) if self._puzzle else numbered,
            "practice": bool(self._puzzle),
            "index": self.index,
            "steps": self._marks(self.lesson),
            "play": self.play.state() if on_step else None,
            "next_title": None if is_last else self.lessons[self.number + 1].title,
            "lessons": []
            if on_step
            else [[each.title, each.summary, self._marks(each)] for each in self.lessons],
            "offers": [] if on_step else self._offers(),
            "themes": [] if on_step else list(THEMES),
            "save_error": self.save_error,
        }

    def _standings(self, lesson: Lesson) -> list[Standing]:
        try:
            self._saved = self.progress._entries()
        except (OSError, ValueError) as error:
            self.save_error = _cause(error)
        return standings(lesson, self._saved + self._unsaved._entries())

    def _marks(self, lesson: Lesson) -> list[str]:
        """Each step's state. A Show is only ever `seen`, since it earns no star."""
        return [
            ("seen" if standing.state in _DONE else "unseen")
            if isinstance(step, Show)
            else standing.state
            for step, standing in zip(lesson.steps, self._standings(lesson), strict=True)
        ]

    def _first_to_do(self, lesson: Lesson, start: int = 0) -> int | None:
        marked = list(enumerate(self._standings(lesson)))[start:]
        return next((index for index, standing in marked if standing.state not in _DONE), None)

    def _begin(self, standing: Standing) -> StepPlay:
        step = self.lesson.steps[self.index]
        if isinstance(step, Show):
            return ShowPlay(step, self._save)
        if isinstance(step, Quiz):
            return QuizPlay(step, self._save)
        assert isinstance(step, Task)
        unfinished = standing.attempts[-1].moves if standing.state == "tried" else ()
        kind = CoachedPlay if isinstance(step, CoachedGame) else TaskPlay
        return kind(step, self._save, unfinished)

    def _save(self, moves: Sequence[str], *, hints: int, shown: bool) -> None:
        try:
            self.progress.record(self.lesson, self.index, moves, hints=hints, shown=shown)
            self.save_error = None
        except (OSError, ValueError) as error:  # a full disk mustn't stop the lesson
            self._unsaved.record(self.lesson, self.index, moves, hints=hints, shown=shown)
            self.save_error = _cause(error)

    def _another_puzzle(self, theme: str, level: int) -> None:
        """A clean solve earns a harder puzzle; after one that wasn't solved alone, an easier."""
        [standing] = self._standings(self.lesson)
        trouble = trouble_by_theme([(self.lesson.steps[0], standing)])
        clean = standing.state == "solved" and not trouble
        self._practiced.update({theme: -1} if clean else trouble)
        struggled = standing.state in ("tried", "helped")
        self.practice(theme, max(1, min(3, level + clean - struggled)))

    def _offers(self) -> list[str]:
        """The themes that went worst: in this lesson when it has just ended, or else in all."""
        lessons = [self.lesson] if self.screen == "finish" else self.lessons
        work = [
            pair for each in lessons for pair in zip(each.steps, self._standings(each), strict=True)
        ]
        trouble = trouble_by_theme(work)
        if self.screen == "menu":
            trouble.update(self._practiced)
        if len(self.lessons) > 1:  # a course mustn't offer what it hasn't taught yet
            met = {getattr(step, "theme", None) for step, standing in work if standing.attempts}
            trouble = Counter({theme: trouble[theme] for theme in THEMES if theme in met})
        return [theme for theme, _ in (+trouble).most_common(_OFFERS)]


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
