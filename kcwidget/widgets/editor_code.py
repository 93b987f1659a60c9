"""Write the call that rebuilds a draft's position, leaving out what `kc.position` would deal."""

from __future__ import annotations

from dataclasses import replace
from itertools import combinations

from kcwidget.engine.cards import Cards
from kcwidget.engine.rules import MIN_PLAYERS, TWIST
from kcwidget.engine.slots import CORNERS, SIDES, SLOT_NAMES

from .editor_draft import DEALING_ORDER, Draft, hand_place


def shortest_call(draft: Draft) -> str:
    position = draft.position
    if draft.passes or draft.moved != (draft.phase == "closing"):  # more than a sketch can say
        return f'kc.Position.parse("{position}")'
    whole = Draft.of(position)
    open_stock = replace(whole.holding("stock", _undealt(position.stock)), rest_in_stock=True)
    calls = [_call(_trimmed(draft))]
    for start in (open_stock, whole):
        # A stock that alone is longer than a whole call can't be part of the shortest.
        promising = len(" ".join(start.placed["stock"])) < len(calls[0])
        if promising and start != draft and _same(start, draft):
            calls.append(_call(_trimmed(start)))
    return min(calls, key=len)


def _same(one: Draft, other: Draft) -> bool:
    return not one.problems and one.position == other.position


def _undealt(stock: Cards) -> Cards:
    """The top of a stock, down to where the rest lies in dealing order."""
    order = list(map(DEALING_ORDER.index, stock))
    breaks = [index for index in range(1, len(order)) if order[index - 1] > order[index]]
    return stock[: max(breaks, default=0)]


def _trimmed(draft: Draft) -> Draft:
    """Leave out the hands, and then the most sides, that would be dealt just as they are."""
    for place in sorted(draft.hand_places, key=hand_place(draft.seat).__eq__):
        if place in draft.placed and _same(shorter := draft.without(place), draft):
            draft = shorter
    # Each dealt side keeps clear of those before it, so they can't be tried one at a time.
    singles = [side for side in SIDES if len(draft.placed.get(side, ())) == 1]
    for size in range(len(singles), 0, -1):
        for sides in combinations(singles, size):
            if _same(shorter := draft.without(*sides), draft):
                return shorter
    return draft


def _call(draft: Draft) -> str:
    def text(*words: str) -> str:
        return f'"{" ".join(words)}"'

    placed = draft.placed
    slots = [side for side in SIDES if side in placed] + [c for c in CORNERS if placed[c]]
    given = {SLOT_NAMES[slot]: text(*placed[slot]) for slot in slots}
    hands = [text(*placed[place]) if place in placed else "None" for place in draft.hand_places]
    if any(hand != "None" for seat, hand in enumerate(hands) if seat != draft.seat):
        given["hands"] = f"[{', '.join(hands)}]"
    else:
        if hands[draft.seat] != "None":
            given["hand"] = hands[draft.seat]
        if draft.players != MIN_PLAYERS:
            given["players"] = str(draft.players)
    if not draft.rest_in_stock:
        given["stock"] = text(*placed["stock"])
    elif placed["stock"]:
        given["stock"] = text(*placed["stock"], "...")
    if draft.seat:
        given["seat"] = str(draft.seat)
    if draft.phase != "play":
        given["phase"] = text(*filter(None, [draft.phase, draft.closing_slot]))
    if draft.rules != TWIST:
        given["rules"] = text(str(draft.rules).removeprefix("twist, "))
    return f"kc.position({', '.join(f'{name}={value}' for name, value in given.items())})"
