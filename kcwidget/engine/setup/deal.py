"""The cut and the deal. What a seed gives is pinned by tests, and can never change."""

from __future__ import annotations

from random import Random

from kcwidget.engine.cards import DECK, KING, Card, Cards
from kcwidget.engine.position import Position, assemble
from kcwidget.engine.rules import Rules
from kcwidget.engine.slots import CORNERS, SIDES

from .shuffle import shuffled
from .unchecked import Phase

Cut = list[dict[int, Card]]
"""The rounds of a cut: the card that each seat still in it turned up."""


def highest_seats(cards: dict[int, Card]) -> list[int]:
    top = max(card.rank for card in cards.values())
    return [seat for seat, card in cards.items() if card.rank == top]


def deal(players: int, rules: Rules, seed: int, first: int | None) -> tuple[Position, Cut]:
    """Deal a game. With no `first` seat the players cut; the cards are the same either way."""
    size = rules.hand_size
    if players * size + len(SIDES) > len(DECK):
        most = (len(DECK) - len(SIDES)) // players
        raise ValueError(f"{players} players can have at most {most} cards each, not {size}")
    rng = Random(seed)
    deck = shuffled(DECK, rng)
    cut: Cut = []
    seats = list(range(players)) if first is None else [first]
    while len(seats) > 1:
        cut.append(dict(zip(seats, shuffled(DECK, rng), strict=False)))
        seats = highest_seats(cut[-1])

    hands = tuple(tuple(deck[seat * size : (seat + 1) * size]) for seat in range(players))
    stock = deck[players * size :]
    sides = [stock.pop(0) for _ in SIDES]
    kings = []
    for side in range(len(SIDES)):
        while rules.dealt_king == "replaced" and sides[side].rank == KING and stock:
            kings.append(sides[side])
            sides[side] = stock.pop(0)
    piles: list[Cards] = [(card,) for card in sides + kings]
    piles += [()] * (len(CORNERS) - len(kings))
    phase: Phase = "draw" if rules.draw == "start" and stock else "play"
    return assemble(tuple(piles), hands, tuple(stock), seats[0], phase, -1, False, 0, rules), cut
