"""Read cards from text, or from a list of texts."""

from __future__ import annotations

from collections.abc import Iterable

from kcwidget.engine.cards import BY_TEXT, Cards, high_to_low
from kcwidget.engine.text.typed import tidy
from kcwidget.engine.text.typed_cards import spell_cards

CardList = str | Iterable[str]
"""Cards as one text, or as a list of Cards or texts."""


def read_cards(source: CardList, *, allow_twice: bool = False) -> Cards:
    """The cards in a text, or in a list of texts."""
    if not isinstance(source, str):
        if not isinstance(source, Iterable) or isinstance(source, bytes):
            raise TypeError(f"cards are written as text, such as '5D 4C', not {source!r}")
        given = read_cards(", ".join(map(tidy, source)), allow_twice=allow_twice)
        # A set's own order changes from run to run.
        return tuple(high_to_low(given)) if isinstance(source, set | frozenset) else given
    return tuple([BY_TEXT[card] for card in spell_cards(source, allow_twice=allow_twice)])
