"""Change the mover's hand and some piles of a position, and keep every card in the game."""

from __future__ import annotations

from collections.abc import Mapping

from kcwidget.engine.cards import Cards
from kcwidget.engine.position import Position, from_setup

from .unchecked import Setup


def rearranged(position: Position, hand: Cards | None, piles: Mapping[str, Cards]) -> Position:
    """Raises ImpossiblePosition. A pile that isn't in `piles` never gives up a card.

    Named cards leave the stock or a hand. Another player gets the stock's last card in exchange,
    so that the next draws stay as they were. Cards that are put away go under the stock.
    """
    seat, old_hand = position.seat, position.hands[position.seat]
    named = {card for cards in (hand or (), *piles.values()) for card in cards}
    if hand is None:
        hand = tuple(card for card in old_hand if card not in named)
    lifted = [*old_hand, *(card for slot in piles for card in position.piles[slot])]
    put_away = [card for card in lifted if card not in named and card not in hand]
    stock = [card for card in position.stock if card not in named]

    def exchanged(cards: Cards) -> Cards:
        kept = [card for card in cards if card not in named]
        while len(kept) < len(cards) and (spare := stock or put_away):
            kept.append(spare.pop())
        return tuple(kept)

    hands = [hand if at == seat else exchanged(cards) for at, cards in enumerate(position.hands)]
    setup = Setup(
        {**position.piles, **piles},
        hands,
        (*stock, *put_away),
        seat,
        moved=position._moved,
        rules=position.rules,
    )
    _carry_on_the_turn(position, setup)
    return from_setup(setup)


def _carry_on_the_turn(position: Position, setup: Setup) -> None:
    """The turn stays in its phase if the new cards allow that. Otherwise it is open for play."""
    setup.passes = 0 if setup.stock else position._passes
    setup.phase, setup.closing_slot = position.phase, position.closing_slot
    if any(setup.problems()):
        setup.phase, setup.closing_slot = "play", None
