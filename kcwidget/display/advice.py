"""The one line that tells a player what can be done now."""

from __future__ import annotations

from kcwidget.engine.cards import KING
from kcwidget.engine.inside import masked
from kcwidget.engine.moves import END, Move
from kcwidget.engine.text.words import join, labels, neighbor, place
from kcwidget.engine.view import View

from .narration import tell_vacancies, whose

Line = tuple[str, str]
"""A short lead, shown in bold, and the rest."""


def advise(view: View, name: str) -> Line:
    """For the player to move, in a running game."""
    plays = [move for move in view.legal_moves() if move is not END]
    turn = f"{whose(name)} turn."
    if view.phase == "draw":
        return turn, "Draw a card from the stock in the middle."
    if view.phase == "closing":
        return _closing(view, plays)
    kings = [card for card in view.hand if card.rank == KING]
    if kings and view.rules.kings == "corner":
        where = "an empty corner" if len(kings) == 1 else "the empty corners"
        return "You can't keep a King.", f"Put {labels(kings)} in {where}."
    if view.vacancies:
        return f"{tell_vacancies(view.vacancies)}.", _vacancy(view, plays)
    if not plays:
        return "Nothing fits.", "End your turn."
    options = []
    if any(move.card for move in plays):
        options.append("play a card")
    if any(move.source for move in plays):
        options.append("move a whole pile")
    return turn, f"You can {join([*options, 'end your turn'], 'or')}."


def _closing(view: View, plays: list[Move]) -> Line:
    slot = masked(view).closing_slot or ""
    lead = f"You filled {place(slot)}."
    if not plays:
        return lead, "That finishes your turn: press End turn."
    return lead, f"You may add {neighbor(view.piles[slot][-1], -1)} there, or end your turn."


def _vacancy(view: View, plays: list[Move]) -> str:
    it = "it" if len(view.vacancies) == 1 else "them"
    for move in plays:
        if move.kind == "under" and move.card and move.target:
            fit = f"{move.card.label} fits under {view.piles[move.target][0].label}"
            return f"Until you fill {it}, you may also play upward: {fit} in {place(move.target)}."
    card = "any card but a King" if view.rules.kings == "corner" else "any card"
    return {
        "ends_turn": f"Make any other plays first, then fill {it} with {card}.",
        "must_fill": f"Fill {it} with {card} before you end your turn.",
        "may_fill": f"You may fill {it} with {card}, or leave {it} and end your turn.",
    }[view.rules.vacancy]
