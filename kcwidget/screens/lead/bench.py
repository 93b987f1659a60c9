"""The teacher's own table: an editor whose position can be shown to the class, or asked of it."""

from __future__ import annotations

import secrets

from kcwidget.engine.game import Game
from kcwidget.engine.position import Position
from kcwidget.lessons.steps.step import Step
from kcwidget.screens.editor.screen import EditorScreen

from .session import ClassSession
from .showing import Showing


class TeachersTable:
    def __init__(self, session: ClassSession) -> None:
        self.editor = EditorScreen()
        self.key = f"table-{secrets.token_hex(4)}"  # it doesn't outlive a restart
        self._session = session
        self._showing: Showing | None = None

    @property
    def is_shown(self) -> bool:
        return self._showing is not None and self._session.activity is self._showing

    def show(self) -> None:
        editor = self.editor
        game = Game(start=editor.draft.position) if editor._editing else editor.game
        self._showing = self._session.show(game)

    def follow(self) -> None:
        """The class goes on watching through edits, new games and what-ifs."""
        if not (self._showing and self.is_shown) or self._session.is_paused:
            return
        editor, shown = self.editor, self._showing.game
        if not editor._editing:
            if shown is not editor.game:
                self.show()
        elif not editor.draft.problems and shown.position != editor.draft.position:
            self.show()

    def position(self) -> Position:
        editor = self.editor
        return editor.draft.position if editor._editing else editor.game.position

    def question(self) -> Step:
        return self.editor.recording().task("Find the best way to play.", None)
