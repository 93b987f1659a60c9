"""The live board of a ClassReport."""

from __future__ import annotations

import traitlets

from kcwidget.classroom.report.pupils import Register
from kcwidget.classroom.report.text import headline
from kcwidget.screens.board.screen import BoardScreen
from kcwidget.static import bundled

from .adapter import ScreenWidget


class ClassBoard(ScreenWidget):
    """How a ClassReport shows."""

    _esm = traitlets.Unicode(bundled("board.js")).tag(sync=True)
    _css = traitlets.Unicode(bundled("board.css")).tag(sync=True)
    # A synced trait may be saved in the notebook. These name pupils, so they go by messages.
    _state = traitlets.Dict()
    _grid = traitlets.Dict()
    _replay = traitlets.Dict(None, allow_none=True)
    _bookmark = traitlets.Dict()

    _screen: BoardScreen

    def __init__(self, register: Register, *, hidden: bool = False) -> None:
        screen = BoardScreen(register, hidden=hidden)
        self._stilled = screen.snapshot
        self._edition = 0
        super().__init__(screen)

    def __repr__(self) -> str:
        board = self._screen
        return f"<ClassBoard of {headline(board.register.lessons, board.snapshot.pupils)}>"

    @traitlets.observe("_grid", "_replay")
    def _new_edition(self, change: object) -> None:
        self._edition += 1

    def _answer(self, message: dict[str, object]) -> None:
        """js/src/board/unsaved.ts is the far end. A quiet poll is answered with the state alone."""
        super()._answer(message)
        values: dict[str, object] = {"_state": self._state}
        if message.get("edition") != self._edition:
            values |= {"_grid": self._grid, "_replay": self._replay, "edition": self._edition}
        self.send({"unsaved": values})

    def _update_still(self) -> None:
        # Every poll comes here, and each update would mark the notebook as unsaved.
        if self._still_output and self._stilled is not self._screen.snapshot:
            self._stilled = self._screen.snapshot
            super()._update_still()
