"""What a learner is told about a task."""

from __future__ import annotations

from kcwidget.engine.cards import Card
from kcwidget.engine.moves import DRAW, END, Move
from kcwidget.engine.words import count, labels, place
from kcwidget.strategy.solver import most_shed

from .goal import Goal
from .plain_goals import play
from .run import Opponents, Run, drawn
from .search import Search, Undecided

WELL_DONE = "Well done!"
_FOR_EACH_CARD = 300  # positions


def still_to_do(goal: Goal, run: Run) -> str:
    return f"You {'still ' * bool(run.moves)}need to {goal._missing(run)}."


def why_lost(goal: Goal, run: Run, way_before: list[Move]) -> str:
    """For the move that put the goal out of reach. `way_before` would have reached it."""
    last, position = run.moves[-1], run.position
    if position.is_over:
        cause = "The game is over"
    elif last is END:
        cause = "You ended your turn"
    elif last is DRAW:
        cause = "You drew a card"
    elif position.closing_slot == last.target and len(position._piles[last._to]) == 1:
        cause = f"Filling {place(last.target)} finishes your turn"
    elif last.card:
        cause = f"{last.card.label} can go there, but it spoils the plan"
    else:
        cause = "That pile can move there, but it spoils the plan"
    text = f"{cause}, and the goal was to {goal._words()}."
    if run.finished or run.turns_left > 1:
        return text
    return f"{text} {_cost(run, way_before)}".strip()


def _cost(run: Run, way_before: list[Move]) -> str:
    """What the last move gave up, claiming only what is proven."""
    planned = [move.card for move in way_before if move.card]
    if stuck := [card for card in planned if card in run.hand and _is_stuck(card, run)]:
        return f"Now {labels(stuck)} would stay in your hand."
    most = len(run.played) + most_shed(drawn(run.position))
    if most < len(run.played) - bool(run.moves[-1].card) + len(planned):
        return f"Now you could get rid of only {count(most)} in all."
    return ""


def _is_stuck(card: Card, run: Run) -> bool:
    try:
        return Search(play(card), Opponents()).way(run, _FOR_EACH_CARD, short=False) is None
    except Undecided:
        return False
