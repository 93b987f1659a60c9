"""A review of one player's game."""

from __future__ import annotations

from copy import copy
from typing import Any

from kcwidget.display.hints import arrows_for, plays_of
from kcwidget.display.review_words import tell_cost, tell_line, tell_why
from kcwidget.display.still.chance_graph import graph_html
from kcwidget.display.still.picture import Picture
from kcwidget.display.still.svg import safe
from kcwidget.engine.game import Game, history_of
from kcwidget.engine.inside import masked, steps_from
from kcwidget.engine.moves import END, Move
from kcwidget.engine.notation.moves import Moves
from kcwidget.engine.players import seat_of
from kcwidget.engine.text.words import capitalize, count
from kcwidget.engine.turn import Moment
from kcwidget.strategy.attempt import Attempt
from kcwidget.strategy.judging import Judgement, judge, judge_turn

_MOST_MISTAKES = 3


def review(game: Game, seat: int | str = 0) -> Review:
    """Review a player's finished turns, judging each only by what they could see at the time."""
    if not isinstance(game, Game):
        raise TypeError(f"review takes a Game, such as table.game, not {type(game).__name__}")
    whole = copy(game)
    whole.seek(history_of(whole).end)
    return Review(whole, seat_of(seat, game.players))


class ReviewedTurn:
    """One of the player's turns. Its chances are None where they aren't calibrated."""

    def __init__(self, number: int, judgement: Judgement, names: tuple[str, ...]) -> None:
        self.number = number
        """Counting everybody's turns from 1, as the timeline does."""
        self.played, self.best = judgement.played, judgement.best
        self.chance, self.best_chance = judgement.chance, judgement.best_chance
        self._judgement, self._names = judgement, names

    @property
    def why(self) -> str:
        """What was better, and why, in plain words."""
        if not self._judgement.is_mistake:
            return (
                "Nothing was clearly better." if self.chance is not None else "No card was missed."
            )
        best = tell_line(self._judgement.view, self.best)
        lead = "The most you could play" if self.chance is None else "The expert's turn"
        return f"{tell_why(self._judgement)} {lead}: {best}."

    def attempt(self, moves: Moves) -> Attempt:
        """Try the turn again, from after its draw. Any nearly-as-good line solves it."""
        start = masked(self._judgement.view)
        if refusal := start.why_not(moves):
            return Attempt(False, [refusal], lambda: str(refusal), self._moment)
        self._judgement.view.after(moves)  # refuses moves past the end of the turn
        made, position = [move for move, _ in steps_from(start, moves)], start.after(moves)
        if END not in made and not position.is_over:
            if refusal := position.why_not(END):
                return Attempt(False, [], lambda: f"The turn isn't over. {refusal}", self._moment)
            made.append(END)
        solved, words = verdict_on(self, made)
        return Attempt(solved, [], lambda: words, self._moment)

    def _moment(self) -> Moment:
        view = self._judgement.view
        return Moment(self._names, masked(view), view.seat)

    def _repr_html_(self) -> str:
        return Picture(self._moment(), str(self), arrows_of(self, self.best))._repr_html_()

    def __repr__(self) -> str:
        return f"{headline(self)} {self.why}"


class Review:
    """What `kc.review` returns. In a cell it shows live, with "Try this turn again"."""

    def __init__(self, game: Game, seat: int) -> None:
        self._game, self.seat = game, seat
        self.turns = [
            ReviewedTurn(number, judge_turn(turn), game.players)
            for number, turn in enumerate(game.turns, 1)
            if turn.seat == seat and (turn.moves[-1] is END or turn.after.is_over)
        ]

    @property
    def chances(self) -> list[float] | None:
        """The chance after each of `turns` if experts played on; None where not calibrated."""
        chances = [turn.chance for turn in self.turns if turn.chance is not None]
        return chances or None

    @property
    def mistakes(self) -> list[ReviewedTurn]:
        """The few turns that cost most, the costliest first."""
        mistakes = [turn for turn in self.turns if turn._judgement.is_mistake]
        return sorted(mistakes, key=lambda turn: -turn._judgement.cost)[:_MOST_MISTAKES]

    def _repr_html_(self) -> str:
        title = f"<p><strong>Review for {safe(self._game.players[self.seat])}</strong></p>"
        pictures = "".join(turn._repr_html_() for turn in self.mistakes)
        body = f"{title}{graph_html(points(self))}<p>{summary(self)}</p>{pictures}"
        return f'<div class="tex2jax_ignore mathjax_ignore">{body}</div>'

    def _display_(self) -> Any:
        from kcwidget.widgets.table import table_for_review

        return table_for_review(self)

    def _ipython_display_(self) -> None:
        self._display_()._ipython_display_()

    def __repr__(self) -> str:
        return "\n".join([summary(self), *map(repr, self.mistakes)])


def game_of(review: Review) -> Game:
    return review._game


def judgement_of(turn: ReviewedTurn) -> Judgement:
    return turn._judgement


def verdict_on(turn: ReviewedTurn, moves: list[Move]) -> tuple[bool, str]:
    again = judge(turn._judgement.view, moves)
    if again.is_mistake:
        return False, f"{capitalize(tell_cost(again))}. {tell_why(again)}"
    if again.chance is None:
        return True, "That gets rid of the most cards."
    return True, "That is as good as the expert's turn, or nearly."


def arrows_of(turn: ReviewedTurn, moves: list[Move]) -> list[str]:
    return arrows_for(plays_of(turn._judgement.view, moves))


def headline(turn: ReviewedTurn) -> str:
    return (
        f"Turn {turn.number}" + f": {tell_cost(turn._judgement)}" * turn._judgement.is_mistake + "."
    )


def summary(review: Review) -> str:
    if not review.turns:
        return "There is no finished turn to review."
    if review.chances is None:
        found = "Holding cards back is often right, but these turns could have played more:"
        unknown = "Winning chances aren't known for these rules or this many players."
        return f"{unknown} {found if review.mistakes else 'No turn left a card unplayed.'}"
    if not review.mistakes:
        return f"No clear mistakes in {count(len(review.turns), 'turn')}."
    return "The turn that cost most:" if len(review.mistakes) == 1 else "The turns that cost most:"


def points(review: Review) -> list[tuple[int, float, float]]:
    """Each turn's number, its chance, and the best chance that it offered."""
    return [
        (turn.number, round(turn.chance, 3), round(turn.best_chance, 3))
        for turn in review.turns
        if turn.chance is not None and turn.best_chance is not None
    ]
