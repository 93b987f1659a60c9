"""What a learner is told about a task."""

from __future__ import annotations

from kcwidget.engine.moves import END, Move
from kcwidget.engine.words import labels, place
from kcwidget.strategy.solver import solve

from .goal import Goal
from .run import Run, drawn

WELL_DONE = "Well done!"


def still_to_do(goal: Goal, run: Run) -> str:
    return f"You {'still ' * bool(run.moves)}need to {goal._missing(run)}."


def why_lost(goal: Goal, run: Run, way_before: list[Move]) -> str:
    """For the move that put the goal out of reach. `way_before` would have reached it."""
    last, position = run.moves[-1], run.position
    if position.is_over:
        cause = "The game is over"
    elif last is END:
        cause = "You ended your turn"
    elif position.closing_slot == last.target and len(position._piles[last._to]) == 1:
        cause = f"Filling {place(last.target)} finishes your turn"
    elif last.card:
        cause = f"{last.card.label} can go there, but it spoils the plan"
    else:
        cause = "That pile can move there, but it spoils the plan"
    text = f"{cause}, and the goal was to {goal._words()}."
    if run.finished or run.turns_left > 1:
        return text
    playable = {*run.played, *(move.card for move in solve(drawn(position)))}
    stuck = [move.card for move in way_before if move.card and move.card not in playable]
    return f"{text} Now {labels(stuck)} would stay in your hand." if stuck else text
