"""A game: its players, its moves so far, and a step that can go back and forth over them."""

from __future__ import annotations

import threading
import weakref
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from random import Random

from kcwidget.engine.notation.moves import Moves
from kcwidget.engine.notation.record import Record, read_record, write_record
from kcwidget.engine.setup.deal import deal
from kcwidget.engine.setup.shuffle import as_seed
from kcwidget.engine.text.files import FilePath, read_text, write_text

from .cards import Card
from .errors import whole_number
from .moves import END, Move
from .players import Bot, as_names, bot_turn, seat_of
from .position import Position
from .rules import Rules, as_rules
from .showing import Pictured
from .turn import Moment, Turn, split_turns


class Game(Pictured):
    """A game, dealt from a `seed` or started from any position.

    `players` is a list of names or a number (two by default). `first`, a name or a seat, skips
    the cut. The seed also drives the bots, which is all that it does beside `start`.
    """

    def __init__(
        self,
        players: int | Iterable[str] | None = None,
        *,
        seed: int | None = None,
        rules: Rules | str | None = None,
        first: str | int | None = None,
        start: Position | str | None = None,
    ) -> None:
        if isinstance(start, str):
            start = Position.parse(start, rules)
        if start is not None and not isinstance(start, Position):
            raise TypeError(f"start must be a Position, not {type(start).__name__}")
        if isinstance(players, Position):
            raise TypeError("to play from a position, write Game(start=position)")
        names = as_names((len(start.hands) if start else 2) if players is None else players)
        first_seat = None if first is None else seat_of(first, names)
        seed = as_seed(seed)
        if start is None:
            start, cut = deal(len(names), as_rules(rules), seed, first_seat)
        else:
            _check_start(start, names, rules, first_seat)
            cut = []
        self.__setstate__(Record(names, [start], seed=seed, cut=cut))

    def __getstate__(self) -> Record:
        record = self._record
        return replace(record, positions=record.positions.copy(), moves=record.moves.copy())

    def __setstate__(self, record: Record) -> None:
        self._record = record
        # Some Jupyter versions deliver clicks on another thread while a cell runs.
        self._lock = threading.RLock()
        self._watchers: list[weakref.WeakMethod[Callable[[], None]]] = []

    @property
    def players(self) -> tuple[str, ...]:
        return self._record.names

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def seed(self) -> int:
        return self._record.seed

    @property
    def cut(self) -> list[dict[str, Card]]:
        """The card that each player cut, round by round. Empty if there was no cut."""
        return [
            {self.players[seat]: card for seat, card in cards.items()} for cards in self._record.cut
        ]

    @property
    def step(self) -> int:
        """How many moves lead to `position`."""
        return self._record.step

    @property
    def last_step(self) -> int:
        """The step that `redo` and `seek` can go forward to."""
        return len(self._record.moves)

    @property
    def position(self) -> Position:
        with self._lock:
            return self._record.positions[self.step]

    @property
    def moves(self) -> list[Move]:
        """The moves up to the current step."""
        return self._record.moves[: self.step]

    @property
    def turns(self) -> list[Turn]:
        """The turns up to the current step; the last may be unfinished."""
        with self._lock:
            return split_turns(self.moves, self._record.positions, self.players)

    def play(self, moves: Moves) -> Turn:
        """Play all of the moves or, if one is refused, none. Drops what could have been redone."""
        with self._lock:
            return self._append(list(self.position._steps(moves)))

    def play_turn(self, bot: Bot) -> Turn:
        """Let a bot finish this turn. The same seed and step give it the same luck."""
        with self._lock:
            # A text seed is hashed, so the bot's generator says nothing about the deal.
            return self._append(
                bot_turn(self.position, bot, Random(f"bot {self.seed} {self.step}"))
            )

    def undo(self, moves: int = 1) -> None:
        """Take back moves. They leave the game, but can be redone until another is played."""
        with self._lock:
            if self.step == 0:
                raise ValueError("there is no move to undo: this is the start of the game")
            step = self.step - whole_number(moves, "the number of moves to undo", 1, self.step)
            self._go_to(step, end=self._end if self._looking_back else step)

    def redo(self, moves: int = 1) -> None:
        with self._lock:
            ahead = self.last_step - self.step
            if ahead == 0:
                raise ValueError("there is no move to redo")
            self.seek(self.step + whole_number(moves, "the number of moves to redo", 1, ahead))

    def seek(self, step: int) -> None:
        """Go to the position after `step` moves, keeping the later ones.

        Going forward over moves that were taken back redoes them.
        """
        with self._lock:
            step = whole_number(step, "the step", 0, self.last_step)
            self._go_to(step, end=max(step, self._end))

    def seek_turn(self, turn: int) -> None:
        """Go to the start of a turn, counting from 0 as `turns` does."""
        with self._lock:
            starts = self._turn_starts(self.last_step)
            self.seek(starts[whole_number(turn, "the turn", 0, len(starts) - 1)])

    def move_list(self) -> str:
        """Every move in plain words beside its step, with vacancies and ascending plays marked."""
        from kcwidget.display.story import write_move_list

        return write_move_list(self)

    def save_html(self, path: FilePath, *, hands: str = "own") -> None:
        """Write one web page that replays the game offline. `hands` is as for `picture`."""
        from kcwidget.display.replay.page import replay_page

        with self._lock:
            write_text(path, replay_page(self, hands))

    def save(self, path: FilePath) -> None:
        """Write the game as readable text, moves that could be redone included."""
        with self._lock:
            write_text(path, write_record(self._record))

    @classmethod
    def load(cls, path: FilePath) -> Game:
        game = cls.__new__(cls)
        game.__setstate__(read_record(read_text(path), Path(path).name))
        return game

    @property
    def _end(self) -> int:
        """The step at which play stands, whichever step is being looked at."""
        return self.last_step - self._record.undone

    @property
    def _present(self) -> Position:
        return self._record.positions[self._end]

    @property
    def _looking_back(self) -> bool:
        """Whether a move now would drop later moves that nobody took back."""
        return self.step < self._end

    def _turn_starts(self, until: int | None = None) -> list[int]:
        """The step at which each turn begins, by default up to where play stands."""
        moves = self._record.moves[: self._end if until is None else until]
        ends = [step for step, move in enumerate(moves, 1) if move is END]
        return [0, *(step for step in ends if not self._record.positions[step].is_over)]

    def _append(self, steps: list[tuple[Move, Position]]) -> Turn:
        record, before = self._record, self.position
        moves = [move for move, _ in steps]
        if steps:
            record.moves[record.step :] = moves
            record.positions[record.step + 1 :] = [position for _, position in steps]
            self._go_to(len(record.moves), end=len(record.moves))
        return Turn(moves, before, steps[-1][1] if steps else before, record.names)

    def _go_to(self, step: int, *, end: int) -> None:
        self._record.step, self._record.undone = step, self.last_step - end
        for watcher in [reference() for reference in self._watchers]:
            if watcher:
                watcher()

    def _watch(self, method: Callable[[], None]) -> None:
        """Call a bound method after every change, without keeping its object alive."""
        self._unwatch(method)
        self._watchers.append(weakref.WeakMethod(method))

    def _unwatch(self, method: Callable[[], None]) -> None:
        self._watchers = [ref for ref in self._watchers if ref() not in (None, method)]

    def _moment(self) -> Moment:
        return Moment(self.players, self.position, self.position.seat, self.turns[-1:])

    def __str__(self) -> str:
        return str(self.picture())

    def __repr__(self) -> str:
        return f"<Game of {', '.join(self.players)} at step {self.step} of {self.last_step}>"


def _check_start(
    start: Position, names: tuple[str, ...], rules: Rules | str | None, first: int | None
) -> None:
    if len(names) != len(start.hands):
        raise ValueError(f"there are {len(names)} players, but start has {len(start.hands)} hands")
    if rules is not None and as_rules(rules) != start.rules:
        raise ValueError(
            f"rules is `{as_rules(rules)}`, but start has the rules `{start.rules}`: "
            "give the rules when you make the position"
        )
    if first is not None and first != start.seat:
        raise ValueError(f"first is {names[first]}, but in start it is {names[start.seat]}'s turn")
