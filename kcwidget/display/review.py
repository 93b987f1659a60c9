"""A review in words, and as still pictures."""

from __future__ import annotations

from kcwidget.engine.moves import Move
from kcwidget.engine.text.words import capitalize, count
from kcwidget.strategy.judging import judge
from kcwidget.strategy.review import Review, ReviewedTurn, game_of, judgement_of, start_of

from .hints import arrows_for, plays_of
from .review_words import tell_cost, tell_line, tell_why
from .still.chance_graph import graph_html
from .still.picture import Picture
from .still.svg import safe


def explain_turn(turn: ReviewedTurn) -> str:
    if not judgement_of(turn).is_mistake:
        return "Nothing was clearly better." if turn.chance is not None else "No card was missed."
    best = tell_line(judgement_of(turn).view, turn.best)
    lead = "The most you could play" if turn.chance is None else "The expert's turn"
    return f"{tell_why(judgement_of(turn))} {lead}: {best}."


def verdict_on(turn: ReviewedTurn, moves: list[Move]) -> tuple[bool, str]:
    again = judge(judgement_of(turn).view, moves)
    if again.is_mistake:
        return False, f"{capitalize(tell_cost(again))}. {tell_why(again)}"
    if again.chance is None:
        return True, "That gets rid of the most cards."
    return True, "That is as good as the expert's turn, or nearly."


def arrows_of(turn: ReviewedTurn, moves: list[Move]) -> list[str]:
    return arrows_for(plays_of(judgement_of(turn).view, moves))


def headline(turn: ReviewedTurn) -> str:
    return (
        f"Turn {turn.number}"
        + f": {tell_cost(judgement_of(turn))}" * judgement_of(turn).is_mistake
        + "."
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


def reviewed_turn_text(turn: ReviewedTurn) -> str:
    return f"{headline(turn)} {turn.why}"


def reviewed_turn_html(turn: ReviewedTurn) -> str:
    return Picture(start_of(turn), str(turn), arrows_of(turn, turn.best))._repr_html_()


def review_text(review: Review) -> str:
    return "\n".join([summary(review), *map(repr, review.mistakes)])


def review_html(review: Review) -> str:
    title = f"<p><strong>Review for {safe(game_of(review).players[review.seat])}</strong></p>"
    pictures = "".join(map(reviewed_turn_html, review.mistakes))
    body = f"{title}{graph_html(points(review))}<p>{summary(review)}</p>{pictures}"
    return f'<div class="tex2jax_ignore mathjax_ignore">{body}</div>'
