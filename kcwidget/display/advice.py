"""The one line that tells a player what can be done now."""

from __future__ import annotations

from kcwidget.engine.cards import KING
from kcwidget.engine.inside import masked
from kcwidget.engine.moves import END, Move
from kcwidget.engine.text.words import labels, neighbor, place
from kcwidget.engine.view import View
from kcwidget.locale.sentences import Line, plural, say

from .narration import tell_vacancies, whose_turn

__all__ = ["Line", "advise"]

_HOW_TO_FILL = {  # by the rules for vacancies and for Kings: one vacancy, and several
    ("ends_turn", "corner"): (
        "Make any other plays first, then fill it with any card but a King.",
        "Make any other plays first, then fill them with any card but a King.",
    ),
    ("ends_turn", "free"): (
        "Make any other plays first, then fill it with any card.",
        "Make any other plays first, then fill them with any card.",
    ),
    ("must_fill", "corner"): (
        "Fill it with any card but a King before you end your turn.",
        "Fill them with any card but a King before you end your turn.",
    ),
    ("must_fill", "free"): (
        "Fill it with any card before you end your turn.",
        "Fill them with any card before you end your turn.",
    ),
    ("may_fill", "corner"): (
        "You may fill it with any card but a King, or leave it and end your turn.",
        "You may fill them with any card but a King, or leave them and end your turn.",
    ),
    ("may_fill", "free"): (
        "You may fill it with any card, or leave it and end your turn.",
        "You may fill them with any card, or leave them and end your turn.",
    ),
}


def advise(view: View, name: str) -> Line:
    """For the player to move, in a running game."""
    plays = [move for move in view.legal_moves() if move is not END]
    turn = whose_turn(name)
    if view.phase == "draw":
        return turn, "Draw a card from the stock in the middle."
    if view.phase == "closing":
        return _closing(view, plays)
    kings = [card for card in view.hand if card.rank == KING]
    if kings and view.rules.kings == "corner":
        return "You can't keep a King.", plural(
            "Put {kings} in an empty corner.",
            "Put {kings} in the empty corners.",
            len(kings),
            kings=labels(kings),
        )
    if view.vacancies:
        return tell_vacancies(view.vacancies), _vacancy(view, plays)
    if not plays:
        return "Nothing fits.", "End your turn."
    if all(move.card for move in plays):
        return turn, "You can play a card or end your turn."
    if all(move.source for move in plays):
        return turn, "You can move a whole pile or end your turn."
    return turn, "You can play a card, move a whole pile or end your turn."


def _closing(view: View, plays: list[Move]) -> Line:
    slot = masked(view).closing_slot or ""
    lead = say("You filled {side}.", side=place(slot))
    if not plays:
        return lead, "That finishes your turn: press End turn."
    fitting = neighbor(view.piles[slot][-1], -1)
    return lead, say("You may add {fitting} there, or end your turn.", fitting=fitting)


def _vacancy(view: View, plays: list[Move]) -> str:
    for move in plays:
        if move.kind == "under" and move.card and move.target:
            return plural(
                "Until you fill it, you may also play upward: {card} fits under {end} in {slot}.",
                "Until you fill them, you may also play upward: {card} fits under {end} in {slot}.",
                len(view.vacancies),
                card=move.card.label,
                end=view.piles[move.target][0].label,
                slot=place(move.target),
            )
    one, many = _HOW_TO_FILL[view.rules.vacancy, view.rules.kings]
    return plural(one, many, len(view.vacancies))
