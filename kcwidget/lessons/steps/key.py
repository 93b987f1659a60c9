"""The key that names a step in saved progress. What a step's key is can never change."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from dataclasses import asdict

from kcwidget.engine.position import Position
from kcwidget.engine.rules import TWIST, Rules
from kcwidget.engine.slots import SLOTS

# Keys spell rules as changes to the nearer of these two, whatever presets there come to be.
_FIELDS = ("ascending", "vacancy", "kings", "draw", "dealt_king", "hand_size")
_BASES = {
    "twist": (True, "ends_turn", "corner", "start", "stays", 7),
    "classic": (False, "may_fill", "free", "end", "stays", 7),
}


def step_key(kind: str, substance: Iterable[object], position: Position | None) -> str:
    parts = [kind, *substance]
    if position:
        parts += [" ".join(position.piles[slot]) for slot in SLOTS]
        parts += [" ".join(sorted(hand)) for hand in position.hands]
        parts += [" ".join(position.stock), position.seat, position.phase]
        parts.append(_spelled(position.rules))
    text = "\n".join(map(str, parts))
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:10]


def _spelled(rules: Rules) -> str:
    spellings: list[list[str]] = []
    for name, values in _BASES.items():
        # A house rule that is newer than the bases shows only where it isn't the default.
        base = asdict(TWIST) | dict(zip(_FIELDS, values, strict=True))
        changes = [
            f"{field}={('yes' if value else 'no') if isinstance(value, bool) else value}"
            for field, value in asdict(rules).items()
            if value != base[field]
        ]
        spellings.append([name, *changes])
    shortest = min(spellings, key=len)
    return ", ".join(shortest)
