"""The live table."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from typing import TYPE_CHECKING, Any, NoReturn

import traitlets

from kcwidget.display.scene import HANDS, as_hands
from kcwidget.engine.errors import suggest, true_or_false
from kcwidget.engine.game import Game
from kcwidget.engine.notation.annotations import read_annotations
from kcwidget.engine.notation.moves import Moves
from kcwidget.engine.position import Position
from kcwidget.screens.table.new_game import no_points
from kcwidget.screens.table.screen import TableScreen
from kcwidget.screens.table.sitting import Bots, Sitting
from kcwidget.static import bundled
from kcwidget.strategy.bots import beginner

from .adapter import ScreenWidget

if TYPE_CHECKING:  # a review brings in NumPy, so it is loaded when one is asked for
    from kcwidget.strategy.review import Review


class Table(ScreenWidget):
    """A table to play at, by clicks and from cells.

    `Table()` is you against the beginner bot. `Table(game, bots={"Ben": kc.bots.beginner})`
    shows a Game or a Position; seats without a bot are people. `private` says whether hands are
    covered between people. By default they are once people are playing: with bots, for points,
    or from the first turn that is ended by a click.
    """

    _esm = traitlets.Unicode(bundled("table.js")).tag(sync=True)
    _css = traitlets.Unicode(bundled("table.css")).tag(sync=True)
    _reel = traitlets.Dict(None, allow_none=True).tag(sync=True)
    _menu = traitlets.Dict().tag(sync=True)
    _move_list = traitlets.Any().tag(sync=True)

    board = traitlets.Dict(read_only=True, help="Each slot's pile, highest first.").tag(sync=True)
    hand = traitlets.List(traitlets.Unicode(), read_only=True, help="The hand on show.").tag(
        sync=True
    )
    step = traitlets.Int(help="How many moves lead to the position on show.").tag(sync=True)
    last_step = traitlets.Int(read_only=True, help="The most that step can be.").tag(sync=True)
    coach = traitlets.Bool(help="Whether to speak up before a turn ends with cards missed.")
    show_hands = traitlets.Enum(HANDS, "own", help="One player's hand, all of them, or none.")

    _settable = frozenset({"step"})
    _screen: TableScreen

    def __init__(
        self,
        game: Game | Position | None = None,
        *,
        bots: Bots | None = None,
        coach: bool = False,
        show_hands: str = "own",
        scoring: bool = False,
        private: bool | None = None,
        **misplaced: NoReturn,
    ) -> None:
        for name in misplaced:
            if name in ("players", "seed", "rules", "first", "start"):
                raise TypeError(f"{name} belongs to the game: write Table(Game({name}=...))")
            ending = suggest(name, ("bots", "coach", "show_hands", "scoring", "private"))
            raise TypeError(f"a table has no argument `{name}`: {ending}")
        if game is None:
            game = Game(["You", "Computer"])
            bots = {1: beginner} if bots is None else bots
        game, scoring = _as_game(game), true_or_false(scoring, "scoring")
        sitting = Sitting(game, {} if bots is None else bots, no_points(game, scoring))
        private = None if private is None else true_or_false(private, "private")
        self._adapt(TableScreen(sitting, coach=coach, hands=as_hands(show_hands), private=private))

    def _adapt(self, screen: TableScreen) -> None:
        super().__init__(screen, coach=screen.coach)
        self.observe(self._trait_set, list(self._options()))

    @property
    def game(self) -> Game:
        """The Game that clicks and cells both act on. New game replaces it with another."""
        return self._screen.game

    @property
    def scores(self) -> dict[str, int] | None:
        """Each player's points so far, when score is kept."""
        totals = self._screen.sitting.totals
        return dict(zip(self.game.players, totals, strict=True)) if totals else None

    def annotate(
        self,
        caption: str | None = None,
        *,
        arrows: Moves = (),
        highlights: str | Iterable[str] = (),
    ) -> None:
        """Mark the table as `picture` marks a picture, until the position changes."""
        self._screen.annotate(read_annotations(caption, arrows, highlights))

    def __repr__(self) -> str:
        return f"<Table of {', '.join(self.game.players)} at step {self.game.step}>"

    @traitlets.validate("step")
    def _check_step(self, proposal: dict[str, int]) -> int:
        step, last = proposal["value"], self.game.last_step
        if not 0 <= step <= last:
            raise traitlets.TraitError(f"step must be from 0 to {last}, not {step}")
        return step

    def _trait_set(self, change: object) -> None:
        screen = self._screen
        with screen.lock:
            if any(getattr(self, name) != value for name, value in self._options().items()):
                screen.on_coach(self.coach)
                screen.on_show_hands(as_hands(self.show_hands or "own"))
                screen.seek(self.step)
                self._publish()

    def _options(self) -> dict[str, Any]:
        """The traits that a cell may set, as the screen has them."""
        screen = self._screen
        return {"step": self.game.step, "coach": screen.coach, "show_hands": screen.sight.hands}

    def _public_traits(self) -> dict[str, Any]:
        return {
            "board": {slot: list(map(str, pile)) for slot, pile in self._screen.piles.items()},
            "hand": self._screen.hand,
            "last_step": self.game.last_step,
            **self._options(),
        }


def table_for_review(opened: Review) -> Table:
    from kcwidget.strategy.review import game_of

    table = Table(copy(game_of(opened)), show_hands="none")  # the review shows its own
    table._screen.show_review(opened, closable=False)  # behind it is only a copy of the game
    table._publish()
    return table


def _as_game(game: Game | Position) -> Game:
    if isinstance(game, Position):
        return Game(start=game)
    if not isinstance(game, Game):
        raise TypeError(f"a table shows a Game or a Position, not {type(game).__name__}")
    return game
