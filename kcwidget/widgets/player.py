"""The lesson player."""

from __future__ import annotations

from typing import Any

import traitlets

from kcwidget.display.prose import plain
from kcwidget.display.still.lesson import step_html
from kcwidget.display.still.svg import safe
from kcwidget.engine.moves import BY_TEXT
from kcwidget.engine.text.files import FilePath
from kcwidget.lessons.choose import Lessons, as_lessons
from kcwidget.lessons.lesson import Lesson
from kcwidget.lessons.steps.step import THEMES
from kcwidget.progress.practice import TOP_LEVEL
from kcwidget.progress.store import InFile, InMemory, Recorder
from kcwidget.screens.player.journey import Journey
from kcwidget.screens.player.step_play import StepPlay
from kcwidget.static import bundled

from .base import Intent, LiveWidget, Malformed, detail, number


def learn(
    lesson: Lessons = None, learner: str | None = None, folder: FilePath | None = None
) -> Player:
    """Take the course, or a lesson, with progress saved for `learner` in `folder`.

    `lesson` is a Lesson, a list of them, a step, a lesson file, or a course lesson's number or
    title. By default the learner is whoever is logged in, and the folder is their data folder.
    """
    return Player(as_lessons(lesson), InFile(folder, learner), greet=learner is not None)


class Player(LiveWidget):
    """What `kc.learn` returns, and how a Lesson shows."""

    _esm = traitlets.Unicode(bundled("player.js")).tag(sync=True)
    _css = traitlets.Unicode(bundled("player.css")).tag(sync=True)

    def __init__(self, lessons: list[Lesson], log: Recorder | None, *, greet: bool = False) -> None:
        self._journey = Journey(lessons, log or InMemory())
        self._learner = log.learner if log and greet else None  # a login name is no greeting
        super().__init__()
        self._publish()

    def __repr__(self) -> str:
        return f"<Player at step {self._journey.index + 1} of {self._journey.lesson.title!r}>"

    def _act(self) -> Journey:
        """Called by each intent, once it is known to be well formed."""
        self._revision += 1
        self._notice = None
        self._journey.play.frames = []
        self._journey.sign_in()
        return self._journey

    def _in_step(self) -> StepPlay:
        if self._journey.place.page != "step":
            raise Malformed("screen")
        return self._act().play

    # Within a step

    def _on_move(self, intent: Intent) -> None:
        if (move := detail(intent, "move", str)) not in BY_TEXT:
            raise Malformed("move")
        self._in_step().move(move)

    def _on_undo(self, intent: Intent) -> None:
        self._in_step().undo()

    def _on_retry(self, intent: Intent) -> None:
        self._in_step().retry()

    def _on_hint(self, intent: Intent) -> None:
        self._in_step().hint()

    def _on_show(self, intent: Intent) -> None:
        self._in_step().show()

    def _on_choose(self, intent: Intent) -> None:
        given = detail(intent, "given", list)
        if not all(isinstance(each, str) for each in given):
            raise Malformed("given")
        self._in_step().answer(given)

    def _on_answer(self, intent: Intent) -> None:
        yes, play = detail(intent, "yes", bool), self._in_step()
        question, play.question = play.question, None
        if question and yes:
            question.action()

    # Between steps

    def _on_next(self, intent: Intent) -> None:
        self._act().forward()

    def _on_back(self, intent: Intent) -> None:
        self._act().back()

    def _on_go(self, intent: Intent) -> None:
        lesson = self._journey.place.number
        index = number(intent, "index", 0, len(self._journey.lessons[lesson].steps) - 1)
        self._act().open(lesson, index)

    def _on_menu(self, intent: Intent) -> None:
        self._act().turn_to("menu")

    def _on_open(self, intent: Intent) -> None:
        lesson = number(intent, "lesson", 0, len(self._journey.lessons) - 1)
        self._act().open(lesson)

    def _on_reset(self, intent: Intent) -> None:
        self._act().reset()

    def _on_practice(self, intent: Intent) -> None:
        theme = detail(intent, "theme", str)
        level = None if intent.get("level") is None else number(intent, "level", 1, TOP_LEVEL)
        if theme not in THEMES:
            raise Malformed("theme")
        self._act().practice(theme, level)

    # What is sent

    def _build_state(self) -> dict[str, Any]:
        journey = self._journey
        frames = journey.play.frames
        return {
            **journey.state(),
            "learner": self._learner,
            "reel": {"id": self._revision, "frames": frames, "opening": False} if frames else None,
        }

    def _still(self) -> tuple[str, str]:
        journey = self._journey
        heading = f"{journey.lesson.title}, step {journey.index + 1}. Run this cell to carry on."
        step = journey.play.step
        return f"<p><em>{safe(heading)}</em></p>{step_html(step)}", f"{heading}\n{plain(step.text)}"
