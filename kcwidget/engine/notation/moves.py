"""Read moves as people type them: `9h to south`, `S on N`, `9H, 8S on S; end turn`."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from kcwidget.engine.cards import Card, Cards
from kcwidget.engine.errors import NotationError, quote
from kcwidget.engine.moves import BY_TEXT, DRAW, END, Move
from kcwidget.engine.slots import find_slot, read_slot
from kcwidget.engine.text.typed import MAX_TEXT, QUOTES, tidy

from .cards import RankAndColor, read_card_choices, says_only_how

Moves = str | Iterable[str]
"""A Move, the text of one or more, or a list of either."""

_SEPARATOR = re.compile(r"[,;\r\n]|\b(?:then|and)\b", re.IGNORECASE)
_LINK = re.compile(
    r"\b(?:(under(?:neath)?|beneath|below)|(?:on|in)(?: ?to)?|to)\b|[-=]?>|→", re.IGNORECASE
)
_VERB = re.compile(r"^(?:play|put|move|place) ", re.IGNORECASE)
_DRAW = re.compile(r"draw(?: (?:a )?card)?", re.IGNORECASE)
_END = re.compile(r"end(?:[ _-](?:my |the |of )?turn)?|pass|done", re.IGNORECASE)
_DRAW_OR_END = re.compile(r"\b(?:draw|end)\b", re.IGNORECASE)
_UNQUOTE = str.maketrans(dict.fromkeys(QUOTES, " "))
_EXAMPLES = "`draw`, `3H on N`, `9H under W`, `S to N` or `end`"


class LooseMove(NamedTuple):
    """`red 9 under W`: a move once the hand says which red 9."""

    card: RankAndColor
    rest: str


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
    if isinstance(source, str):
        return [BY_TEXT[source]] if source in BY_TEXT else _read_text(source)
    if not isinstance(source, Iterable) or isinstance(source, bytes):
        raise TypeError(f"a move is written as text, such as '3H on N', not {source!r}")
    if isinstance(source, set | frozenset):
        raise TypeError("moves are played in order, and a set has none: use a list")
    moves: list[Move | LooseMove] = []
    for item in source:
        if not isinstance(item, str):
            raise TypeError(f"a move is written as text, such as '3H on N', not {item!r}")
        moves += read_moves(item)
        if len(moves) > MAX_TEXT:
            raise NotationError(f"more than {MAX_TEXT:,} moves; no game is that long")
    return moves


def _read_text(text: str) -> list[Move | LooseMove]:
    moves: list[Move | LooseMove] = []
    waiting: list[str] = []  # cards whose target is still to come, as in "9H, 8S on S"
    for part in _SEPARATOR.split(tidy(text).translate(_UNQUOTE)):
        phrase = _VERB.sub("", " ".join(part.split()).rstrip(".! "))
        if not phrase:
            continue
        if _DRAW.fullmatch(phrase) or _END.fullmatch(phrase):
            _refuse_waiting(waiting)
            moves.append(DRAW if _DRAW.fullmatch(phrase) else END)
        elif link := _LINK.search(phrase):
            moves += _read_play(phrase, link, waiting)
            waiting = []
        else:
            _require_cards(phrase)
            waiting.append(phrase)
    _refuse_waiting(waiting)
    if not moves:
        raise NotationError(f"there is no move in {quote(text)}: try {_EXAMPLES}")
    return moves


def _read_play(phrase: str, link: re.Match[str], waiting: list[str]) -> list[Move | LooseMove]:
    what, where = phrase[: link.start()].strip(), phrase[link.end() :].strip()
    if not what or not where:
        missing = "where it goes" if what else "which card or pile moves"
        raise NotationError(f"{quote(phrase)}: say {missing}, as in `3H on N` or `S to N`")
    if _LINK.search(where) or _DRAW_OR_END.search(phrase):
        raise NotationError(f"{quote(phrase)}: put a comma between two moves")
    target, under = read_slot(where), bool(link[1])
    if source := find_slot(what):
        _refuse_waiting(waiting)
        if under:
            fix = f"`{source} to {target}`"
            raise NotationError(f"{quote(phrase)}: only a card goes under; a pile moves with {fix}")
        return [BY_TEXT[f"{source} to {target}"]]
    cards = read_card_choices(", ".join([*waiting, what]))
    if not cards:
        raise NotationError(f"{quote(phrase)}: say which card or pile moves, as in `3H on N`")
    rest = f"{'under' if under else 'on'} {target}"
    return [
        BY_TEXT[f"{card} {rest}"] if isinstance(card, Card) else LooseMove(card, rest)
        for card in cards
    ]


def _require_cards(phrase: str) -> None:
    try:
        if read_card_choices(phrase):
            return
    except NotationError as error:
        if not says_only_how(error):
            raise
    raise NotationError(f"{quote(phrase)} is not a move: try {_EXAMPLES}")


def _refuse_waiting(waiting: list[str]) -> None:
    if waiting:
        raise NotationError(f"{quote(', '.join(waiting))}: say where it goes, as in `3H on N`")
