"""The live table."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from copy import copy
from typing import TYPE_CHECKING, Any, NoReturn

import traitlets

from kcwidget.display.hints import LEVELS, Hint, best_turn_hint, coach_warning
from kcwidget.display.scene import HANDS, as_hands
from kcwidget.display.story import list_moves
from kcwidget.engine.errors import suggest, true_or_false
from kcwidget.engine.game import Game, history_of
from kcwidget.engine.moves import BY_TEXT, DRAW
from kcwidget.engine.notation.annotations import read_annotations
from kcwidget.engine.notation.moves import Moves
from kcwidget.engine.position import Position
from kcwidget.screens.table.new_game import NewGame, deal_again, no_points
from kcwidget.screens.table.sight import Sight
from kcwidget.screens.table.sitting import BotFailed, Bots, Sitting
from kcwidget.screens.table.state import Question, table_state
from kcwidget.static import bundled
from kcwidget.strategy.bots import beginner
from kcwidget.strategy.review import game_of

from .base import Intent, LiveWidget, Malformed, detail, notice_of, number

if TYPE_CHECKING:  # a review brings in NumPy, so it is loaded when one is asked for
    from kcwidget.screens.table.reviewing import Reviewing
    from kcwidget.strategy.review import Review


class Table(LiveWidget):
    """A table to play at, by clicks and from cells.

    `Table()` is you against the beginner bot. `Table(game, bots={"Ben": kc.bots.beginner})`
    shows a Game or a Position; seats without a bot are people. `private` says whether hands are
    covered between people. By default they are once people are playing: with bots, for points,
    or from the first turn that is ended by a click.
    """

    _esm = traitlets.Unicode(bundled("table.js")).tag(sync=True)
    _css = traitlets.Unicode(bundled("table.css")).tag(sync=True)
    # Apart from the state, so that they are only sent when they change.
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
    _timeless = frozenset({"seek", "list_moves", "coach", "show_hands", "dismiss"})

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
        self._sitting = Sitting(game, {} if bots is None else bots, no_points(game, scoring))
        self._private = None if private is None else true_or_false(private, "private")
        self._new_game = NewGame()
        self._deal = 0
        self._acting = self._listing_moves = False
        self._forget_the_moment()
        super().__init__(coach=coach, show_hands=as_hands(show_hands))
        self.observe(self._option_set, ["coach", "show_hands"])
        with self._guard():
            self._seat(self._sitting, in_earnest=scoring or bool(self._sitting.bots))
            self._publish()

    @property
    def game(self) -> Game:
        """The Game that clicks and cells both act on. New game replaces it with another."""
        return self._sitting.game

    @property
    def scores(self) -> dict[str, int] | None:
        """Each player's points so far, when score is kept."""
        totals = self._sitting.totals
        return dict(zip(self.game.players, totals, strict=True)) if totals else None

    def annotate(
        self,
        caption: str | None = None,
        *,
        arrows: Moves = (),
        highlights: str | Iterable[str] = (),
    ) -> None:
        """Mark the table as `picture` marks a picture, until the position changes."""
        with self._guard():
            self._annotations = read_annotations(caption, arrows, highlights)
            self._publish()

    def close(self) -> None:
        if hasattr(self, "_sitting"):
            history_of(self.game).unwatch(self._game_changed)
        super().close()

    def __repr__(self) -> str:
        return f"<Table of {', '.join(self.game.players)} at step {self.game.step}>"

    # Changes, from either side

    def _seat(self, sitting: Sitting, *, in_earnest: bool = True) -> None:
        """A game that isn't `in_earnest` may be only a position that cells are showing."""
        history_of(self.game).unwatch(self._game_changed)
        private = True if self._private is None and in_earnest else self._private
        hands = as_hands(self.show_hands or "own")
        self._sitting, self._sight = sitting, Sight(sitting.game, sitting.people, hands, private)
        self._deal += 1
        self._choices = self._new_game.menu(sitting)
        history_of(self.game).watch(self._game_changed)
        with self._change():
            self._let_bots_play(opening=self.game.step == 0)

    @contextmanager
    def _change(self) -> Iterator[None]:
        """Around whatever this table does to its game."""
        acting, self._acting = self._acting, True
        self._revision += 1
        self._forget_the_moment()
        try:
            yield
        finally:
            self._acting = acting

    def _forget_the_moment(self) -> None:
        self._notice = None
        self._question: Question | None = None
        self._next_reel: dict[str, Any] | None = None
        self._annotations = read_annotations()
        self._hint: Hint | None = None
        self._hint_level = 0
        self._reviewing: Reviewing | None = None

    def _game_changed(self) -> None:
        self._sight.follow()
        if self._acting:
            return
        with self._change():
            # A table left behind by running its cell again must not play its old bots.
            if history_of(self.game).watchers[-1]() == self._game_changed:
                self._let_bots_play()
        self._publish()

    def _let_bots_play(self, *, opening: bool = False, after_undo: bool = False) -> None:
        """Bots answer at once, unless moves were undone. The browser then shows them one by one."""
        game, start = self.game, self.game.step
        try:
            if start == game.last_step or after_undo:
                self._sitting.play_bots()
        except BotFailed as error:
            self._notice = notice_of(ValueError(error))
        with_cut = opening and bool(game.cut)
        if game.step > start or with_cut:
            frames = self._sight.frames_since(start, with_cut=with_cut)
            self._next_reel = {"id": self._revision, "frames": frames, "opening": opening}

    def _option_set(self, change: object) -> None:
        with self._guard():
            if self._sight.hands != self.show_hands:
                self._sight.hands = as_hands(self.show_hands or "own")
                # Each of these may tell of a hand.
                self._next_reel = self._hint = self._notice = self._question = None
            self._publish()

    @traitlets.validate("step")
    def _check_step(self, proposal: dict[str, int]) -> int:
        step, last = proposal["value"], self.game.last_step
        if not 0 <= step <= last:
            raise traitlets.TraitError(f"step must be from 0 to {last}, not {step}")
        return step

    @traitlets.observe("step")
    def _step_set(self, change: object) -> None:
        with self._guard():
            if self.step != self.game.step:
                with self._change():
                    self.game.seek(self.step)
                self._publish()

    # Intents

    def _on_move(self, intent: Intent) -> None:
        move = BY_TEXT.get(detail(intent, "move", str))
        sight, position = self._sight, self.game.position
        allowed = sight.movers_view or (move is DRAW and sight.may_draw_to_uncover)
        if move is None or self._sitting.bot_to_move or not allowed:
            raise Malformed("move")
        position.after(move)  # a wrong try is refused before anything is asked

        def play() -> None:
            self.game.play(move)
            sight.moved(position.seat)
            self._let_bots_play()

        if history_of(self.game).looking_back:
            self._question = Question.about_dropping(self.game, play)
        elif self.coach and (warning := coach_warning(position.view(), move)):
            self._question = Question.from_the_coach(warning, move, play)
        else:
            with self._change():
                play()

    def _on_resume(self, intent: Intent) -> None:
        if self._sitting.bot_to_move and not history_of(self.game).looking_back:
            with self._change():
                self._let_bots_play(after_undo=True)

    def _on_hint(self, intent: Intent) -> None:
        view = self._sight.movers_view
        if view and not self.game.position.is_over:
            self._hint_level = min(LEVELS, self._hint_level + 1)
            self._hint = best_turn_hint(view, self._hint_level)
            self._notice = {"line": self._hint.line, "tone": "hint", "places": []}

    def _on_answer(self, intent: Intent) -> None:
        yes = detail(intent, "yes", bool)
        question, self._question = self._question, None
        if question and yes:
            with self._change():
                question.action()

    def _on_undo(self, intent: Intent) -> None:
        step = self._sitting.undo_step()
        if step is not None:
            with self._change():
                self.game.undo(self.game.step - step)

    def _on_seek(self, intent: Intent) -> None:
        step = detail(intent, "step", int)
        if 0 <= step <= history_of(self.game).end and step != self.game.step:
            with self._change():
                self.game.seek(step)

    def _on_uncover(self, intent: Intent) -> None:
        if self._sight.covered_for is not None:
            with self._change():
                self._sight.uncover()

    def _on_new_game(self, intent: Intent) -> None:
        self._seat(self._new_game.deal(detail(intent, "choices", dict)))

    def _on_dismiss(self, intent: Intent) -> None:
        self._notice = None

    def _on_deal_again(self, intent: Intent) -> None:
        if self.game.position.is_over:
            self._seat(deal_again(self._sitting))

    def _on_open_review(self, intent: Intent) -> None:
        from kcwidget.strategy.review import review

        if self.game.position.is_over or self._reviewing:
            seat = (self._sitting.people or [0])[0]
            if "seat" in intent:
                seat = number(intent, "seat", 0, len(self.game.players) - 1)
            closable = not self._reviewing or self._reviewing.closable
            self._open_review(review(self.game, seat), closable=closable)

    def _open_review(self, opened: Review, *, closable: bool) -> None:
        from kcwidget.screens.table.reviewing import Reviewing

        with self._change():
            self._reviewing = Reviewing(opened, closable=closable)

    def _on_review(self, intent: Intent) -> None:
        if self._reviewing:
            self._revision, self._notice = self._revision + 1, None
            self._reviewing.handle(intent)

    def _on_close_review(self, intent: Intent) -> None:
        if self._reviewing and self._reviewing.closable:
            with self._change():
                self._reviewing = None

    def _on_list_moves(self, intent: Intent) -> None:
        self._listing_moves = detail(intent, "on", bool)

    def _on_coach(self, intent: Intent) -> None:
        self.coach = detail(intent, "on", bool)

    def _on_show_hands(self, intent: Intent) -> None:
        self.show_hands = as_hands(detail(intent, "hands", str))

    # What is sent

    def _guard(self) -> AbstractContextManager[object]:
        return history_of(self.game).lock

    def _build_state(self) -> dict[str, Any]:
        marks = self._annotations.copy()
        if self._hint:
            marks["arrows"], marks["highlights"] = self._hint.arrows, self._hint.highlights
        options = {"marks": marks, "coach": self.coach, "deal": self._deal}
        options["review"] = self._reviewing and self._reviewing.state()
        return {**table_state(self._sitting, self._sight, self._question), **options}

    def _build_traits(self) -> dict[str, Any]:
        position = self.game.position
        return {
            "_reel": self._next_reel,
            "_menu": self._choices,
            "_move_list": list_moves(self.game) if self._listing_moves else None,
            "board": {slot: list(map(str, pile)) for slot, pile in position.piles.items()},
            "hand": self._sight.hand,
            "last_step": self.game.last_step,
            "step": self.game.step,
        }

    def _still(self) -> tuple[str, str]:
        if self._reviewing:
            return self._reviewing.review._repr_html_(), str(self._reviewing.review)
        picture = self._sight.picture(self._annotations)
        return picture._repr_html_(), str(picture)


def table_for_review(opened: Review) -> Table:
    table = Table(copy(game_of(opened)), show_hands="none")  # the review shows its own
    table._open_review(opened, closable=False)  # behind it is only a copy of the game
    table._publish()
    return table


def _as_game(game: Game | Position) -> Game:
    if isinstance(game, Position):
        return Game(start=game)
    if not isinstance(game, Game):
        raise TypeError(f"a table shows a Game or a Position, not {type(game).__name__}")
    return game
