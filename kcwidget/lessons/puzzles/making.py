"""Endless practice: a Task for any theme, level and seed."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from kcwidget.engine.errors import whole_number
from kcwidget.engine.position import Position
from kcwidget.engine.setup.shuffle import as_seed, pick
from kcwidget.lessons.goals.plain import go_out, shed
from kcwidget.lessons.steps.step import as_theme
from kcwidget.lessons.steps.task import Task
from kcwidget.locale.sentences import say

from .proof import meets
from .recipes import RECIPES, Recipe
from .tables import lay_out


class _Words(NamedTuple):
    nudge: str
    """Added to the task at level 1 only, so that help fades."""
    hint: str
    praise: str


_WORDS = {
    "runs": _Words(
        "Look for a run.",
        "Find a card that fits a pile. Then look in your hand for a card that fits that one.",
        "In a run, each card makes a place for the next.",
    ),
    "kings": _Words(
        "Start with your King.",
        "A King goes in an empty corner. Then see what can go on it: a card, or a whole pile.",
        "A King in a corner starts a new pile to play on.",
    ),
    "pile moves": _Words(
        "You will need to move a pile.",
        "Look at the highest card of each side pile. Does it fit another pile, now or after you "
        "play a card? Each side that you empty takes any card.",
        "Each pile that you move makes room for another card.",
    ),
    "vacancy": _Words(
        "Make an empty side, then fill it.",
        "Move a pile to open a vacancy. A whole run can go there, highest card first. Filling the "
        "last vacancy ends your turn, so do that last.",
        "A vacancy takes a whole run, not just one card.",
    ),
    "ascending": _Words(
        "You will need to play under a pile.",
        "Move a pile to open a vacancy. While it is open, you can play under a pile: one rank "
        "higher, in the other color. Fill the vacancy last.",
        "You played under a pile while the vacancy was open.",
    ),
    "go out": _Words(
        "You will need to move a pile.",
        "Find a place for every card before you start. A vacancy takes cards that fit nowhere "
        "else, but filling the last one ends your turn, so do that last.",
        "You went out! The first player with no cards wins.",
    ),
}


def puzzle(theme: str = "ascending", level: int = 1, seed: int | None = None) -> Task:
    """A task that is proven solvable, and can't be solved without its theme.

    The themes are runs, kings, pile moves, vacancy, ascending and go out, and the levels 1 to 3.
    A seed always gives the same puzzle, and all seeds of a theme and level are equally hard.
    """
    theme = as_theme(theme)
    level = whole_number(level, "level", 1, len(RECIPES[theme]))
    recipe, words = RECIPES[theme][level - 1], _WORDS[theme]
    position = _find_table(recipe, Random(f"{theme} {level} {as_seed(seed)}"))
    if theme == "go out":
        goal, text = (
            go_out(),
            say("Go out: get rid of all {count} cards in one turn.", count=recipe.shed),
        )
    else:
        goal, text = (
            shed(recipe.shed),
            say("Get rid of {count} cards in one turn.", count=recipe.shed),
        )
    if level == 1:
        text += f" {words.nudge}"
    return Task(text, position, goal, hints=words.hint, praise=words.praise, theme=theme)


def _find_table(recipe: Recipe, rng: Random) -> Position:
    # The plan is picked once, or those that fit most easily would crowd out the rest.
    plan = pick(recipe.plans, rng)
    while True:
        position = lay_out(plan, recipe.hand, rng)
        if position and meets(position, recipe):
            return position
