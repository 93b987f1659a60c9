"""What lies behind a Game: its record, where play stands in it, and who is watching."""

from __future__ import annotations

import threading
import weakref
from collections.abc import Callable, Sequence

from kcwidget.engine.moves import END, Move
from kcwidget.engine.notation.record import Record
from kcwidget.engine.position import Position
from kcwidget.engine.turn import Turn


class History:
    """From `history_of(game)`."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.is_in_earnest = False
        """Whether people have been playing it at some table, so that any other covers hands too."""
        self.played: list[Move] = []
        """Every move as it was made, even if taken back since. A redo makes none."""
        # Some Jupyter versions deliver clicks on another thread while a cell runs.
        self.lock = threading.RLock()
        self.watchers: list[weakref.WeakMethod[Callable[[], None]]] = []

    @property
    def end(self) -> int:
        """The step at which play stands, whichever step is being looked at."""
        return len(self.record.moves) - self.record.undone

    @property
    def present(self) -> Position:
        return self.record.positions[self.end]

    @property
    def looking_back(self) -> bool:
        """Whether a move now would drop later moves that nobody took back."""
        return self.record.step < self.end

    def turn_starts(self, until: int | None = None) -> list[int]:
        """The step at which each turn begins, by default up to where play stands."""
        moves = self.record.moves[: self.end if until is None else until]
        ends = [step for step, move in enumerate(moves, 1) if move is END]
        return [0, *(step for step in ends if not self.record.positions[step].is_over)]

    def append(self, steps: Sequence[tuple[Move, Position]]) -> Turn:
        """Go on from the current step with moves that are known to be legal."""
        record = self.record
        before, moves = record.positions[record.step], [move for move, _ in steps]
        if steps:
            self.played += moves
            record.moves[record.step :] = moves
            record.positions[record.step + 1 :] = [position for _, position in steps]
            self.go_to(len(record.moves), end=len(record.moves))
        return Turn(moves, before, steps[-1][1] if steps else before, record.names)

    def cut_back(self, step: int) -> None:
        """Take back the moves after a step for good, so that none can be redone."""
        del self.record.moves[step:], self.record.positions[step + 1 :]
        self.go_to(step, end=step)

    def go_to(self, step: int, *, end: int) -> None:
        self.record.step, self.record.undone = step, len(self.record.moves) - end
        for watcher in [reference() for reference in self.watchers]:
            if watcher:
                watcher()

    def watch(self, method: Callable[[], None]) -> None:
        """Call a bound method after every change, without keeping its object alive."""
        self.unwatch(method)
        self.watchers.append(weakref.WeakMethod(method))

    def unwatch(self, method: Callable[[], None]) -> None:
        self.watchers = [ref for ref in self.watchers if ref() not in (None, method)]
