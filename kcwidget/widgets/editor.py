"""The position editor."""

from __future__ import annotations

from typing import Any

import traitlets

from kcwidget.engine.position import Position
from kcwidget.lessons.goals.goal import Goal, Predicate
from kcwidget.lessons.steps.show import Show
from kcwidget.lessons.steps.task import Task
from kcwidget.screens.editor.code import shortest_call
from kcwidget.screens.editor.screen import EditorScreen
from kcwidget.static import bundled

from .table import Table


class Editor(Table):
    """Set up a position by placing cards, then play from it or copy the call that rebuilds it.

    `Editor()` starts with everything left to be dealt; `Editor(position)` opens that position.
    """

    _esm = traitlets.Unicode(bundled("editor.js")).tag(sync=True)
    _css = traitlets.Unicode(bundled("editor.css")).tag(sync=True)

    _screen: EditorScreen

    def __init__(self, position: Position | None = None) -> None:
        self._adapt(EditorScreen(position))

    @property
    def position(self) -> Position:
        """The edited position, which playing from it doesn't change. Set it to open another.

        Raises ImpossiblePosition, with the cause, while something is wrong.
        """
        return self._screen.draft.position

    @position.setter
    def position(self, position: Position) -> None:
        self._screen.open(position)

    @property
    def code(self) -> str:
        """The call that rebuilds `position`, with all left out that would be dealt anyway."""
        return shortest_call(self._screen.draft)

    def to_task(
        self, text: str, goal: Goal | Predicate | str | None = None, **options: Any
    ) -> Task:
        """A task from this position, with what was played from it as its `solution`.

        The goal is by default to do as well as that. `options` are those of `kc.Task`.
        """
        return self._screen.recording().task(text, goal, **options)

    def to_show(self, text: str, **options: Any) -> Show:
        """A demonstration of what was played from this position. `options` are `kc.Show`'s."""
        return self._screen.recording().show(text, **options)

    def __repr__(self) -> str:
        problems = self._screen.draft.problems
        return f"<Editor: {problems[0].message if problems else self.code}>"
