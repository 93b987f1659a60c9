"""Tell what happened, in plain words."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from kcwidget.engine.cards import Card
from kcwidget.engine.inside import has_moved, steps_of
from kcwidget.engine.moves import Move
from kcwidget.engine.position import Position
from kcwidget.engine.slots import CORNERS, SLOT_NAMES
from kcwidget.engine.text.words import capitalize, count, join, labels, place
from kcwidget.engine.turn import Turn
from kcwidget.engine.works.scoring import LIMIT, match_winners

_IRREGULAR = {"have": "has", "pass": "passes", "go": "goes"}


@dataclass
class Stroke:
    """One move, or a run of cards to the same end of the same pile."""

    before: Position
    move: Move
    cards: list[Card]


def is_you(name: str) -> bool:
    return name.lower() == "you"


def act(name: str, phrase: str) -> str:
    """`Ada draws`, but `You draw`. The phrase starts with the plain verb."""
    return f"{name} {conjugate(name, phrase)}"


def conjugate(name: str, phrase: str) -> str:
    if is_you(name):
        return phrase
    return re.sub(r"^\w+", lambda verb: _IRREGULAR.get(verb[0], f"{verb[0]}s"), phrase)


def whose(name: str) -> str:
    return "Your" if is_you(name) else f"{name}'s"


def group_plays(turn: Turn) -> list[Stroke]:
    plays: list[Stroke] = []
    for before, move, _ in steps_of(turn):
        last = plays[-1].move if plays else None
        if move.card and last and (last.kind, last.target) == (move.kind, move.target):
            plays[-1].cards.append(move.card)
        else:
            plays.append(Stroke(before, move, [move.card] if move.card else []))
    return plays


def play_phrase(play: Stroke, *, see_draw: bool = False) -> str:
    """`play 9♥ under 8♣ in the west`. A drawn card is named only for one who may see it."""
    before, move = play.before, play.move
    if move.kind == "draw":
        return f"draw {before.stock[0].label if see_draw else 'a card'}"
    if move.target is None:
        verb = "end the turn" if has_moved(before) else "pass"
        takes = len(before.after(move).stock) < len(before.stock)
        return (
            f"{verb}, taking {before.stock[0].label if see_draw else 'a card'}" if takes else verb
        )
    pile, where = before.piles[move.target], place(move.target)
    if move.source:
        onto = f"onto {pile[-1].label} in {where}" if pile else f"into {where} corner"
        return f"move the {SLOT_NAMES[move.source]} pile {onto}"
    cards = labels(play.cards)
    if move.kind == "under":
        return f"play {cards} under {pile[0].label} in {where}"
    if pile:
        return f"play {cards} on {pile[-1].label} in {where}"
    if move.target in CORNERS:
        return f"open {where} corner with {cards}"
    return f"fill {where} with {cards}"


def tell_move(before: Position, move: Move, name: str, *, see_draw: bool = False) -> str:
    play = Stroke(before, move, [move.card] if move.card else [])
    opens = f", which leaves {place(move.source)} vacant" if move.source else ""
    return f"{act(name, play_phrase(play, see_draw=see_draw))}{opens}."


def tell_turn(turn: Turn, *, see_draw: bool = False) -> str:
    phrases = [play_phrase(play, see_draw=see_draw) for play in group_plays(turn)]
    return f"{turn.player} {in_order([conjugate(turn.player, phrase) for phrase in phrases])}."


def in_order(phrases: Sequence[str]) -> str:
    """`a, b, then c`."""
    return f"{', '.join(phrases[:-1])}, then {phrases[-1]}" if phrases[1:] else phrases[0]


def tell_cut(cut: Sequence[dict[str, Card]], starter: str) -> str:
    rounds = [join(act(name, f"cut {card.label}") for name, card in cards.items()) for cards in cut]
    return f"{'. A tie, so they cut again: '.join(rounds)}. {act(starter, 'start')}."


def tell_result(position: Position, names: Sequence[str]) -> tuple[str, str]:
    """A finished game's headline, and the reason for it."""
    fewest = min(map(len, position.hands))
    if position.winner is None:
        tied = [
            name for name, hand in zip(names, position.hands, strict=True) if len(hand) == fewest
        ]
        return "It's a tie.", f"Everyone passed, and {join(tied)} each have {count(fewest)}."
    winner = names[position.winner]
    if fewest:
        return f"{act(winner, 'win')}!", f"Everyone passed, so the fewest cards win: {fewest}."
    return f"{act(winner, 'win')}!", f"{act(winner, 'have')} no cards left."


def tell_match(totals: Sequence[int], names: Sequence[str], deal_headline: str) -> tuple[str, str]:
    """As `tell_result`, when score is kept."""
    points = join(
        act(name, f"have {count(total, 'point')}")
        for name, total in zip(names, totals, strict=True)
    )
    winners = [names[seat] for seat in match_winners(totals)]
    if not winners:
        return deal_headline, f"{points}. When somebody reaches {LIMIT}, the lowest wins."
    headline = (
        f"{join(winners)} share the match!"
        if winners[1:]
        else f"{act(winners[0], 'win')} the match!"
    )
    return headline, f"The lowest total wins: {points}."


def tell_state(position: Position, names: Sequence[str]) -> str:
    """Where things stand, for a caption."""
    if position.is_over:
        return " ".join(tell_result(position, names))
    name = names[position.seat]
    if position.phase == "draw":
        return f"{whose(name)} turn, starting with a draw."
    if position.closing_slot:
        return f"{act(name, 'have')} filled {place(position.closing_slot)}, so the turn is closing."
    if not position.vacancies:
        return f"{whose(name)} turn to play." if not has_moved(position) else f"{name} may play on."
    twist = ", so cards may go under piles" if position.rules.ascending else ""
    return f"{tell_vacancies(position.vacancies)}{twist}."


def tell_vacancies(vacancies: Sequence[str]) -> str:
    verb = "is" if len(vacancies) == 1 else "are"
    return capitalize(f"{join(map(place, vacancies))} {verb} vacant")
