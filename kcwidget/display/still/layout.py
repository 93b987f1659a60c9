"""Where everything lies in a still picture."""

from __future__ import annotations

from kcwidget.display.scene import Scene
from kcwidget.engine.cards import Card, high_to_low

from .svg import CARD_HEIGHT, CARD_WIDTH
from .text_board import GRID

Point = tuple[float, float]

WIDTH = 920
MARGIN = 12
HEADER = 46
CELL_WIDTH, CELL_HEIGHT, GAP = 294, 112, 7
BOARD_BOTTOM = HEADER + 3 * CELL_HEIGHT + 2 * GAP + MARGIN
HAND_HEIGHT = 114
OTHER_HAND_HEIGHT = 62
UNDER_WIDTH = 40
"""Of the mark at a pile's high end, while the twist is in force."""
LIFT = 7
"""How far an ascended card stands out below its pile."""


class Layout:
    """The top left corner of each cell, and of each card."""

    def __init__(self, scene: Scene, ghosts: list[str]) -> None:
        """`ghosts` are cards that have just left the hand, and keep a place in it."""
        self.cells: dict[str, Point] = {
            slot: (MARGIN + column * (CELL_WIDTH + GAP), HEADER + row * (CELL_HEIGHT + GAP))
            for row, slots in enumerate(GRID)
            for column, slot in enumerate(slots)
        }
        self.board: dict[str, Point] = {}
        for slot, pile in scene["piles"].items():
            x, y = self.home(slot)
            shift = UNDER_WIDTH / 2 if slot in scene["twist"] else 0
            offsets = fan(len(pile), CELL_WIDTH - 6 - 2 * shift, 22)
            for card, offset in zip(pile, offsets, strict=True):
                self.board[card] = x + offset + shift, y + LIFT * (card in scene["ascended"])

        held = high_to_low(tuple(map(Card, scene["hand"] + ghosts)))
        offsets = fan(len(held), WIDTH - 2 * MARGIN, CARD_WIDTH + 8)
        self.hand: dict[str, Point] = {
            str(card): ((WIDTH - CARD_WIDTH) / 2 + offset, BOARD_BOTTOM + 15)
            for card, offset in zip(held, offsets, strict=True)
        }
        self.others_top = BOARD_BOTTOM + (0 if scene["viewer"] is None else HAND_HEIGHT)
        self.height = self.others_top + OTHER_HAND_HEIGHT * max(0, len(scene["others"]) - 1)

    def home(self, slot: str) -> Point:
        """Where a lone card lies in a slot."""
        x, y = self.cells[slot]
        return x + (CELL_WIDTH - CARD_WIDTH) / 2, y + CELL_HEIGHT - CARD_HEIGHT - 8


def fan(cards: int, room: float, step: float) -> list[float]:
    """Each card's offset from the middle, squeezed if need be to fit the room."""
    step = min(step, (room - CARD_WIDTH) / max(1, cards - 1))
    return [(index - (cards - 1) / 2) * step for index in range(cards)]
