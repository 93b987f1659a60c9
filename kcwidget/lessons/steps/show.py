"""A step that tells and shows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from kcwidget.engine.notation.moves import Moves
from kcwidget.engine.position import Position

from .step import Part, Step, as_moves, optional_words


class Show(Step):
    """Markdown narration, over a position if there is one.

    `arrows` and `highlights` mark the position; then the learner has the `moves` played out.
    `paper` is the text for a worksheet. `first_text` keeps saved progress when a step with no
    position is reworded.
    """

    moves = Part(lambda moves: list(as_moves(moves)))
    first_text = optional_words("`first_text`")

    def __init__(
        self,
        text: str,
        position: Position | str | None = None,
        moves: Moves = (),
        *,
        arrows: Moves = (),
        highlights: str | Iterable[str] = (),
        paper: str = "",
        first_text: str = "",
    ) -> None:
        super().__init__(text, position, arrows, highlights, paper)
        self.moves, self.first_text = moves, first_text
        self._settle()

    def _settle(self) -> None:
        super()._settle()
        if self.moves and self.position is None:
            raise ValueError("moves need a position to be played in")

    def _arguments(self) -> dict[str, Any]:
        return {**self._common_arguments(), "moves": self.moves, "first_text": self.first_text}

    def _substance(self) -> list[object]:
        return [", ".join(self.moves) if self.position else self.first_text or self.text]

    def _problems(self) -> Iterator[str]:
        if self.position and (refusal := self.position.why_not(self.moves)):
            yield f"`{refusal.move}` in its moves is illegal. {refusal}"
