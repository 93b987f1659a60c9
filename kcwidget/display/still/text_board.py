"""A scene as text: a board for terminals, and a description for those who can't see a picture."""

from __future__ import annotations

from kcwidget.display.narration import whose
from kcwidget.display.scene import Scene
from kcwidget.engine.cards import Card
from kcwidget.engine.slots import SIDES, SLOT_NAMES
from kcwidget.engine.text.words import capitalize, count

GRID = (("NW", "N", "NE"), ("W", "stock", "E"), ("SW", "S", "SE"))


def text_board(scene: Scene) -> str:
    rows = [[_cell(scene, slot) for slot in row] for row in GRID]
    widths = [max(len(row[column]) for row in rows) for column in range(3)]
    lines = ["   ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    hands = [f"{name}: {_hand(scene, seat)}" for seat, name in enumerate(scene["names"])]
    return "\n".join([*lines, *hands])


def describe(scene: Scene) -> str:
    parts = [
        f"{capitalize(SLOT_NAMES[slot])}: {_labels(pile) or 'vacant'}."
        for slot, pile in scene["piles"].items()
        if pile or slot in SIDES
    ]
    parts.append(f"Stock: {count(scene['stock'])}.")
    parts += [
        f"{whose(name)} hand: {_hand(scene, seat)}." for seat, name in enumerate(scene["names"])
    ]
    return " ".join(parts)


def _cell(scene: Scene, slot: str) -> str:
    if slot == "stock":
        return f"   [{scene['stock']} in stock]"
    empty = "(vacancy)" if slot in SIDES else "·"
    return f"{slot:<2} {_labels(scene['piles'][slot]) or empty}"


def _hand(scene: Scene, seat: int) -> str:
    own = scene["hand"] if seat == scene["viewer"] else []
    return _labels(scene["others"][seat] if scene["others"] else own) or count(
        scene["counts"][seat]
    )


def _labels(cards: list[str]) -> str:
    return " ".join(Card(card).label for card in cards)
