"""The sentence for each refusal: it names the cards, then the rule, for a ten-year-old."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from kcwidget.engine.cards import ACE, KING, QUEEN, Card, Cards

from .words import capitalize, labels, neighbor, place, places

if TYPE_CHECKING:
    from kcwidget.engine.moves import Move
    from kcwidget.engine.works.facts import Facts

_SENTENCES = {
    "game_over": "The game is over, so there are no more moves to make.",
    "draw_first": "Draw a card first. Every turn begins with one card from the stock.",
    "not_in_hand": "{cards} isn't in your hand. You can only play a card that you hold.",
    "corner_stays": "Nothing can leave {source}. A pile in a corner stays there for good.",
    "pile_into_vacancy": (
        "The {cards} pile can't move into {target}. "
        "Only a card from your hand can fill an empty side."
    ),
    "corner_needs_king": "{cards} can't start {target} corner. Only a King can open a corner.",
    "king_goes_to_corner": "{cards} is a King, and a King can only go into an empty corner.",
    "ascending_off": (
        "{cards} can't go under a pile. With these house rules, cards only go on piles."
    ),
    "no_vacancy": (
        "{cards} can't go under a pile now. That only works while a side is empty: "
        "move a whole pile onto another to open a vacancy."
    ),
    "vacancy_open": "Fill {vacancies} before you end your turn. Any card{but_king} can go there.",
}


def word_refusal(
    code: str, cards: Cards, move: Move, position: Facts, untaught: Collection[str] = ()
) -> str:
    """`untaught` are words that a beginner hasn't met yet."""
    if code == "no_draw" and "draw" in untaught:
        return "Leave the stock alone for now. Play a card from your hand."
    if code == "vacancy_open" and "fill" in untaught:
        return "You can't end your turn while a side is empty."
    if move.kind == "under" and "under" in untaught:
        return "A card can't go there. Put it on the right end of a pile, or in an empty place."
    if code == "no_draw":
        return _no_draw(position)
    if code == "turn_closing":
        return _turn_closing(position)
    if code == "empty_pile":
        if move.card:
            return f"There is no pile in {place(move.target)} for {move.card.label} to go under."
        return f"There is no pile in {place(move.source)} to move."
    if code == "king_in_hand":
        when = "you end your turn" if move.kind == "end" else "you fill the last vacancy"
        where = "a corner" if len(cards) == 1 else "corners"
        return f"Put {labels(cards)} in {where} before {when}. You can't keep a King."
    if code in ("wrong_rank", "same_color"):
        tip = "" if "under" in untaught else _under_tip(move, position)
        return _misfit(code, cards[0], cards[1], move, position) + tip
    sentence = _SENTENCES[code].format(
        cards=labels(cards),
        source=place(move.source),
        target=place(move.target),
        vacancies=places(position.vacancies),
        but_king=" but a King" if position.rules.kings == "corner" else "",
    )
    return capitalize(sentence)


def _turn_closing(position: Facts) -> str:
    lowest = position._piles[position._closing][-1]
    filled = f"You filled {place(position.closing_slot)}, and that finishes your turn."
    if lowest.rank == ACE:
        return f"{filled} Nothing goes on {lowest.label}, so end the turn now."
    return f"{filled} You can only put {neighbor(lowest, -1)} on {lowest.label}, or end the turn."


def _no_draw(position: Facts) -> str:
    if not position.stock:
        return "The stock is empty, so there is nothing to draw. Play on with the cards you have."
    return {
        "start": "You have already drawn. It's one card each turn.",
        "end": "You don't draw now. With these house rules you get a card when your turn ends.",
        "stuck": "You don't draw now. With these house rules you get a card only when you pass.",
    }[position.rules.draw]


def _misfit(code: str, lower: Card, higher: Card, move: Move, position: Facts) -> str:
    if move.source and move.source == move.target:
        return (
            f"The {lower.label} pile is already in {place(move.target)}. Move it onto another pile."
        )
    both = (
        f": both are {lower.color}, and the colors must take turns" if code == "same_color" else ""
    )
    if move.kind == "under":
        needs = f"Only {neighbor(lower, 1)} goes under {lower.label}, one rank higher."
        if lower.rank == KING:
            needs = "Nothing is higher than a King."
        elif lower.rank == QUEEN and position.rules.kings == "corner":
            needs = "Only a King is higher than a Queen, and Kings go in the corners."
        return f"{higher.label} can't go under {lower.label}{both}. {needs}"
    needs = f"Only {neighbor(higher, -1)} goes on {higher.label}, one rank lower."
    if higher.rank == ACE:
        needs = "Nothing is lower than an Ace."
    if move.source and lower.rank == KING:
        where = "A pile that starts with a King can only move into an empty corner."
        return f"The {lower.label} pile can't go on {higher.label}. {where}"
    if move.source:
        whole = "A pile moves whole, so its highest card is the one that counts."
        return f"The {lower.label} pile can't go on {higher.label}{both}. {whole} {needs}"
    return f"{lower.label} can't go on {higher.label}{both}. {needs}"


def _under_tip(move: Move, position: Facts) -> str:
    """For a card that was tried on a pile, but belongs at its other end."""
    highest = position._piles[move._to][0]
    if move.kind != "on" or position.closing_slot:
        return ""  # it was tried there, or it is too late in the turn
    if not (move.card and position.rules.ascending and highest.fits(move.card)):
        return ""
    if position.vacancies:
        return f" But {move.card.label} does fit under {highest.label}."
    return f" It could go under {highest.label}, but only while a side is empty."
