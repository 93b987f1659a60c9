"""The eight places on the table that hold a pile."""

from __future__ import annotations

import re
from typing import TypeVar

from .errors import NotationError, quote, suggest

SIDES = ("N", "E", "S", "W")
CORNERS = ("NE", "SE", "SW", "NW")
SLOTS = SIDES + CORNERS
SLOT_NAMES = {
    "N": "north",
    "E": "east",
    "S": "south",
    "W": "west",
    "NE": "northeast",
    "SE": "southeast",
    "SW": "southwest",
    "NW": "northwest",
}
_SPELLINGS = {text: slot for slot, name in SLOT_NAMES.items() for text in (slot.lower(), name)}
_PADDING = re.compile(r"\b(?:the|pile|side|corner)\b|[\s_.\-‐–]")


def find_slot(text: str) -> str | None:
    """The slot that `text` names (`NE`, `North-East`, `the north east corner`), if any."""
    return _SPELLINGS.get(_PADDING.sub("", text.lower()))


def read_slot(text: str) -> str:
    slot = find_slot(text)
    if slot is None:
        ending = suggest(text.strip().lower(), SLOT_NAMES.values())
        raise NotationError(f"{quote(text)} is not a side or a corner: {ending}")
    return slot


T = TypeVar("T")


class BySlot(dict[str, T]):
    """Keyed by `N`, and also answers to `north`."""

    def __missing__(self, name: str) -> T:
        slot = find_slot(name) if isinstance(name, str) else None
        if slot is None or slot not in self:
            raise KeyError(f"{name!r} is not a slot: they are {', '.join(SLOTS)}")
        return self[slot]
