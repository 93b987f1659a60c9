"""Words and moves as they read on paper, where there is nothing to press."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import groupby

from kcwidget.engine.moves import Move
from kcwidget.engine.words import capitalize

_HOLLOW = str.maketrans("♥♦", "♡♢")
_POINT = r"\b(?:tap|click)(?: on)?"
_BUTTON = r"\b(?:press|tap|click) [*_“\"]*"
_ONLY_ON_SCREEN = rf"{_BUTTON}(?:Watch|Check|Next)\b[*_”\"]*"
_REWORDINGS = (
    (rf"{_BUTTON}End turn[*_”\"]*", "end your turn"),
    (rf"(?:^|(?<=[.!?]) )(?:then |now )?{_ONLY_ON_SCREEN}(?:[.!]|$)", ""),
    (rf",? (?:and then|and|then) {_ONLY_ON_SCREEN}", ""),
    (rf"{_POINT} the stock(?: to draw)?", "take the top card of the stock"),
    (rf"{_POINT} (\S+) in your hand, then {_POINT} the place that lights up", r"play \1"),
    (rf": {_POINT} the pile, then the place that lights up", ""),
    (r" Or drag it there\.| \(The “under” tabs [^)]*\)", ""),
)


def hollow(text: str) -> str:
    """Red suits in outline, as on the printed cards."""
    return text.translate(_HOLLOW)


def for_paper(markdown: str, verb: str = "choose") -> str:
    """Reword the usual instructions for the screen. `verb` is what a pencil does for a tap."""
    for pattern, words in (*_REWORDINGS, (rf"{_POINT}(?= \S)", verb)):
        markdown = _replace(pattern, words, markdown)
    return hollow(markdown)


def _replace(pattern: str, words: str, text: str) -> str:
    def in_same_case(found: re.Match[str]) -> str:
        return capitalize(found.expand(words)) if found[0][0].isupper() else found.expand(words)

    return re.sub(pattern, in_same_case, text, flags=re.IGNORECASE | re.MULTILINE)


def written(moves: Iterable[Move]) -> str:
    """`S to N, 9♡ 10♠ under W`: a run is one item."""
    items: list[str] = []
    for (kind, target), group in groupby(moves, lambda move: (move.kind, move.target)):
        run = list(group)
        cards = " ".join(move.card.label for move in run if move.card)
        items += [f"{cards} {kind} {target}"] if cards else map(str, run)
    return hollow(", ".join(items))
