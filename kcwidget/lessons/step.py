"""What every step of a lesson has."""

from __future__ import annotations

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterable
from textwrap import dedent
from typing import Any

from kcwidget.engine.annotations import read_annotations
from kcwidget.engine.errors import NotationError, quote, suggest
from kcwidget.engine.move_text import Moves, read_moves
from kcwidget.engine.moves import Move
from kcwidget.engine.position import Position
from kcwidget.engine.slots import SLOTS
from kcwidget.engine.typed import split_lines

MAX_WORDS = 10_000
"""Characters in any one text of a lesson."""
THEMES = ("runs", "kings", "pile moves", "vacancy", "ascending", "go out")


class Step(ABC):
    """Steps don't change once they are made, and are equal when all their parts are."""

    position: Position | None

    def __init__(
        self,
        text: str,
        position: Position | str | None,
        arrows: Moves,
        highlights: str | Iterable[str],
    ) -> None:
        self._memo: dict[Any, Any] = {}  # what has been worked out, until the step is changed
        self.text = as_words(text, "a step's text")
        if isinstance(position, str):
            position = Position.parse(position)
        if not (position is None or isinstance(position, Position)):
            raise TypeError(f"position must come from kc.position(...), not {position!r}")
        self.position = position
        self._marks = read_annotations(None, arrows, highlights)
        if position is None and (self._marks["arrows"] or self._marks["highlights"]):
            raise ValueError("arrows and highlights need a position to point at")

    def __setattr__(self, name: str, value: object) -> None:
        super().__setattr__(name, value)
        if not name.startswith("_"):
            self._memo = {}

    @abstractmethod
    def _arguments(self) -> dict[str, Any]:
        """The keywords that would make this step again."""

    @abstractmethod
    def _substance(self) -> list[object]:
        """What must stay the same, beside the position, for saved attempts to still count."""

    @abstractmethod
    def _problems(self) -> Iterable[str]: ...

    def _common_arguments(self) -> dict[str, Any]:
        arrows, highlights = self._marks["arrows"], self._marks["highlights"]
        return {
            "text": self.text,
            "position": self.position,
            "arrows": arrows,
            "highlights": highlights,
        }

    def _fingerprint(self) -> str:
        """Names the step in saved progress, so it can never change. Rewording keeps it."""
        parts = [type(self).__name__, *self._substance()]
        if position := self.position:
            parts += [" ".join(position.piles[slot]) for slot in SLOTS]
            parts += [" ".join(sorted(hand)) for hand in position.hands]
            parts += [" ".join(position.stock), position.seat, position.phase, position.rules]
        text = "\n".join(map(str, parts))
        return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:10]

    def _repr_html_(self) -> str:
        from kcwidget.display.lesson_still import step_html

        return step_html(self)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Step):
            return NotImplemented
        return type(self) is type(other) and self._arguments() == other._arguments()

    def __hash__(self) -> int:
        return hash((self.text, self.position))

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {quote(self.text, 60)[1:-1]}>"


class blaming:  # a class, since contextlib's own lines would show in a learner's traceback
    """Turn these errors, by default any in an argument, into a NotationError that says where."""

    def __init__(self, where: str, *errors: type[Exception]) -> None:
        self._where, self._errors = where, errors or (TypeError, ValueError)

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, self._errors):
            kind = type(error) if isinstance(error, NotationError) else NotationError
            # A place within a place reads "step 2, `goal`: …".
            placed = kind(f"{self._where}{', ' if 'placed' in vars(error) else ': '}{error}")
            vars(placed)["placed"] = True
            raise placed from None


def as_words(text: object, name: str, *, optional: bool = False) -> str:
    if not isinstance(text, str):
        raise TypeError(f"{name} must be text, not {text!r}")
    if len(text) > MAX_WORDS:
        raise ValueError(f"{name} is longer than {MAX_WORDS:,} characters")
    if not (optional or text.strip()):
        raise ValueError(f"{name} can't be blank")
    # Triple-quoted text in a cell is indented with its code, which Markdown would take for code.
    # A smaller indent is a nested list, and stays. Doing this twice must change nothing more.
    first, *rest = split_lines(dedent("\n".join(split_lines(text)).expandtabs()).strip())
    below = "\n".join(rest)
    if all(line.startswith("    ") for line in rest if line):
        below = dedent(below)
    return f"{first}\n{below}".strip()


def as_moves(moves: Moves) -> tuple[Move, ...]:
    exact = []
    for move in read_moves(moves or ()):
        if not isinstance(move, Move):
            raise NotationError(f"`{move.card}`: a lesson needs the card's suit")
        exact.append(move)
    return tuple(exact)


def as_theme(theme: str) -> str:
    name = " ".join(as_words(theme, "a theme").lower().replace("_", " ").replace("-", " ").split())
    if name not in THEMES:
        raise ValueError(f"{quote(theme)} is not a theme: {suggest(name, THEMES)}")
    return name
