"""Small pieces of learner-facing language, shared by refusals, narration and advice."""

from __future__ import annotations

from collections.abc import Iterable

from kcwidget.engine.cards import Card
from kcwidget.engine.slots import SLOT_NAMES

_RANK_NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


def join(items: Iterable[str], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *others, final = list(items) or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def labels(cards: Iterable[Card], last: str = "and") -> str:
    return join((card.label for card in cards), last)


def count(number: int, noun: str = "card") -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def place(slot: str | None) -> str:
    """`the west`."""
    return f"the {SLOT_NAMES[slot]}" if slot else ""


def places(slots: Iterable[str]) -> str:
    return join(map(place, slots))


def neighbor(card: Card, step: int) -> str:
    """What goes on (step -1) or under (step 1) a card: `a red 9`."""
    rank = card.rank + step
    return f"a {'black' if card.color == 'red' else 'red'} {_RANK_NAMES.get(rank, rank)}"


def capitalize(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]
