"""Read moves from text, or from a list of texts."""

from __future__ import annotations

from collections.abc import Iterable

from kcwidget.engine.cards import Cards
from kcwidget.engine.errors import NotationError
from kcwidget.engine.moves import BY_TEXT, Move
from kcwidget.engine.text.typed import MAX_TEXT
from kcwidget.engine.text.typed_moves import LooseMove, NamedDraw, spell_moves

Moves = str | Iterable[str]
"""A Move, the text of one or more, or a list of either."""


def settle(move: Move | LooseMove, hand: Cards) -> Move:
    """The Move that was meant, given the mover's hand."""
    if isinstance(move, Move):
        return move
    held = [card for card in move.card.cards if card in hand]
    if len(held) == 1:
        return BY_TEXT[f"{held[0]} {move.rest}"]
    if held:
        raise NotationError(f"`{move.card}`: you hold both {' and '.join(held)}, so say which")
    raise NotationError(f"`{move.card}`: there is no {move.card} in your hand")


def read_moves(source: Moves) -> list[Move | LooseMove]:
    """All the moves in `source`, read to the end before any is played."""
    moves = []
    for move in read_moves_and_draws(source):
        if isinstance(move, NamedDraw):
            raise NotationError(
                f"`draw {move.card}`: the card can't be named here, so write `draw`"
            )
        moves.append(move)
    return moves


def read_moves_and_draws(source: Moves) -> list[Move | LooseMove | NamedDraw]:
    """As `read_moves`, for a caller that knows the stock, and so can check `draw 3H`."""
    if isinstance(source, str):
        if source in BY_TEXT:
            return [BY_TEXT[source]]
        return [BY_TEXT[move] if isinstance(move, str) else move for move in spell_moves(source)]
    if not isinstance(source, Iterable) or isinstance(source, bytes):
        raise TypeError(f"a move is written as text, such as '3H on N', not {source!r}")
    if isinstance(source, set | frozenset):
        raise TypeError("moves are played in order, and a set has none: use a list")
    moves: list[Move | LooseMove | NamedDraw] = []
    for item in source:
        if not isinstance(item, str):
            raise TypeError(f"a move is written as text, such as '3H on N', not {item!r}")
        moves += read_moves_and_draws(item)
        if len(moves) > MAX_TEXT:
            raise NotationError(f"more than {MAX_TEXT:,} moves; no game is that long")
    return moves
