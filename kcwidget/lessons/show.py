"""A step that tells and shows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from kcwidget.engine.move_text import Moves
from kcwidget.engine.position import Position

from .step import Step, as_moves


class Show(Step):
    """Markdown narration, over a position if there is one.

    `arrows` and `highlights` mark the position; then the learner has the `moves` played out.
    """

    def __init__(
        self,
        text: str,
        position: Position | str | None = None,
        moves: Moves = (),
        *,
        arrows: Moves = (),
        highlights: str | Iterable[str] = (),
    ) -> None:
        super().__init__(text, position, arrows, highlights)
        self.moves = list(as_moves(moves))
        if self.moves and self.position is None:
            raise ValueError("moves need a position to be played in")

    def _arguments(self) -> dict[str, Any]:
        return {**self._common_arguments(), "moves": self.moves}

    def _substance(self) -> list[object]:
        return [", ".join(self.moves) if self.position else self.text]

    def _problems(self) -> Iterator[str]:
        if self.position and (refusal := self.position.why_not(self.moves)):
            yield f"`{refusal.move}` in its moves is illegal. {refusal}"
