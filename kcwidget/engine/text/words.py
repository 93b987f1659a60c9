"""The names that fill the gaps in sentences: cards, places and lists of them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from kcwidget.engine.cards import Card
from kcwidget.locale.sentences import join, plural, say

_PLACES = {
    "N": "the north",
    "E": "the east",
    "S": "the south",
    "W": "the west",
    "NE": "the northeast",
    "SE": "the southeast",
    "SW": "the southwest",
    "NW": "the northwest",
}
_OPENING_SIDES = {"N": "The north", "E": "The east", "S": "The south", "W": "The west"}
_OF_THE_OTHER_COLOR = {
    "black": {1: "a red Ace", 11: "a red Jack", 12: "a red Queen", 13: "a red King"},
    "red": {1: "a black Ace", 11: "a black Jack", 12: "a black Queen", 13: "a black King"},
}


def labels(cards: Iterable[Card]) -> str:
    return join(card.label for card in cards)


def card_count(cards: int) -> str:
    """As a label on its own."""
    return plural("{count} card", "{count} cards", cards)


def place(slot: str | None) -> str:
    """`the west`."""
    return _PLACES[slot] if slot else ""


def places(slots: Iterable[str]) -> str:
    return join(map(place, slots))


def opening_sides(sides: Sequence[str]) -> str:
    """As `places`, to begin a sentence."""
    return join([_OPENING_SIDES[sides[0]], *map(place, sides[1:])])


def neighbor(card: Card, step: int) -> str:
    """What goes on (step -1) or under (step 1) a card: `a red 9`."""
    rank = card.rank + step
    numbered = "a black {rank}" if card.color == "red" else "a red {rank}"
    return _OF_THE_OTHER_COLOR[card.color].get(rank) or say(numbered, rank=rank)


# Only for Python's errors, reprs and the command line, which are always in English.


def count(number: int, noun: str = "card") -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def capitalize(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]
