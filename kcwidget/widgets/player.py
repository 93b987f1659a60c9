"""The lesson player."""

from __future__ import annotations

import traitlets

from kcwidget.engine.text.files import FilePath
from kcwidget.lessons.choose import Lessons, as_lessons
from kcwidget.lessons.lesson import Lesson
from kcwidget.progress.store import InFile, InMemory, Recorder
from kcwidget.screens.player.screen import PlayerScreen
from kcwidget.static import bundled

from .adapter import ScreenWidget


def learn(
    lesson: Lessons = None, learner: str | None = None, folder: FilePath | None = None
) -> Player:
    """Take the course, or a lesson, with progress saved for `learner` in `folder`.

    `lesson` is a Lesson, a list of them, a step, a lesson file, or a course lesson's number or
    title. By default the learner is whoever is logged in, and the folder is their data folder.
    """
    return Player(as_lessons(lesson), InFile(folder, learner), greet=learner is not None)


class Player(ScreenWidget):
    """What `kc.learn` returns, and how a Lesson shows."""

    _esm = traitlets.Unicode(bundled("player.js")).tag(sync=True)
    _css = traitlets.Unicode(bundled("player.css")).tag(sync=True)

    _screen: PlayerScreen

    def __init__(self, lessons: list[Lesson], log: Recorder | None, *, greet: bool = False) -> None:
        """Only a name that was given is worth a greeting: a login name may be `root`."""
        super().__init__(PlayerScreen(lessons, log or InMemory(), greet=greet))

    def __repr__(self) -> str:
        journey = self._screen.journey
        return f"<Player at step {journey.index + 1} of {journey.lesson.title!r}>"
