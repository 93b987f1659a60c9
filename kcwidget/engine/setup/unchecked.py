"""A position before it is checked, and the check."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from kcwidget.engine.cards import KING, Card, Cards
from kcwidget.engine.rules import MAX_PLAYERS, MIN_PLAYERS, TWIST, Rules
from kcwidget.engine.slots import CORNERS, SIDES, SLOT_NAMES

Phase = Literal["draw", "play", "closing", "over"]


@dataclass(frozen=True)
class Problem:
    """Why a setup is impossible, and where: a slot, `hand 1`, `stock`, or "" for the whole."""

    place: str
    message: str


@dataclass
class Setup:
    piles: dict[str, Cards]
    hands: list[Cards]
    stock: Cards = ()
    seat: int = 0
    phase: Phase = "play"
    closing_slot: str | None = None
    moved: bool = False
    passes: int = 0
    rules: Rules = TWIST

    def problems(self) -> Iterator[Problem]:
        yield from self.card_problems()
        if not MIN_PLAYERS <= len(self.hands) <= MAX_PLAYERS:
            count = len(self.hands)
            yield Problem("", f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} hands, not {count}")
        elif not 0 <= self.seat < len(self.hands):
            yield Problem(
                "", f"it can't be turn {self.seat + 1}: there are {len(self.hands)} hands"
            )
        elif self.phase == "over":
            yield from self._ending_problems()
        else:
            yield from self._turn_problems()

    def card_problems(self) -> Iterator[Problem]:
        """What is wrong with the cards themselves, whoever is to move."""
        hands = {f"hand {seat + 1}": hand for seat, hand in enumerate(self.hands)}
        seen: dict[Card, str] = {}
        for place, cards in {**self.piles, **hands, "stock": self.stock}.items():
            name = place if place in hands else f"the {SLOT_NAMES.get(place, place)}"
            for card in cards:
                if card in seen:
                    where = f"both in {seen[card]} and" if seen[card] != name else "twice"
                    yield Problem(place, f"{card} is {where} in {name}")
                seen[card] = name
        for slot, pile in self.piles.items():
            if slot in CORNERS and pile and pile[0].rank != KING:
                cause = f"a corner starts with a King, not {pile[0]}"
                yield Problem(slot, f"{SLOT_NAMES[slot]}: {cause}")
            for higher, lower in pairwise(pile):
                if not lower.fits(higher):
                    cause = f"{lower} can't follow {higher}, {_misfit(lower, higher)}"
                    yield Problem(slot, f"{SLOT_NAMES[slot]}: {cause}")

    def _ending_problems(self) -> Iterator[Problem]:
        empty = sum(not hand for hand in self.hands)
        if empty > 1:
            yield Problem("", "only one hand can be empty: the first player out wins at once")
        if not empty and self.stock:
            yield Problem("", "the game can't be over: no hand is empty, and neither is the stock")

    def _turn_problems(self) -> Iterator[Problem]:
        for number, hand in enumerate(self.hands, 1):
            if not hand:
                yield Problem(f"hand {number}", f"hand {number} is empty, but the game isn't over")
        if self.passes >= len(self.hands):
            yield Problem("", f"after {self.passes} passes in a row the game would be over")
        if self.passes and self.stock:
            yield Problem("stock", "passes only count once the stock is empty")
        if self.phase == "draw" and (cause := self._why_no_draw()):
            yield Problem("stock", f"no draw is due: {cause}")
        if self.closing_slot and (cause := self._why_not_closing(self.closing_slot)):
            name = SLOT_NAMES[self.closing_slot]
            yield Problem(self.closing_slot, f"the turn can't be closing in the {name}: {cause}")

    def _why_no_draw(self) -> str | None:
        if self.rules.draw != "start":
            return f"with draw={self.rules.draw} a turn doesn't begin with one"
        if not self.stock:
            return "the stock is empty"
        return "the player has already moved" if self.moved else None

    def _why_not_closing(self, slot: str) -> str | None:
        if self.rules.vacancy != "ends_turn":
            return f"with vacancy={self.rules.vacancy} a fill doesn't end the turn"
        if slot in CORNERS:
            return "only a side can be filled"
        if vacant := [side for side in SIDES if not self.piles[side]]:
            return f"the {SLOT_NAMES[vacant[0]]} is still vacant"
        if self.rules.kings == "corner":
            if self.piles[slot][0].rank == KING:
                return "a King can't fill a vacancy"
            if kings := [card for card in self.hands[self.seat] if card.rank == KING]:
                return f"the last vacancy can't be filled while {kings[0]} is in the hand"
        return None if self.moved else "a fill is a move, so `moved` must be yes"


def _misfit(lower: Card, higher: Card) -> str:
    if lower.rank == higher.rank - 1:
        return f"both are {lower.color}"
    if lower.rank > higher.rank:
        return "a pile is written highest first"
    return "each card must be one rank lower than the last"
