"""Which practice to offer: more of whatever went wrong."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from .standing import Standing
from .step import Step

_THEME_OF_CODE = {
    "wrong_rank": "runs",
    "same_color": "runs",
    "corner_needs_king": "kings",
    "king_goes_to_corner": "kings",
    "king_in_hand": "kings",
    "corner_stays": "pile moves",
    "pile_into_vacancy": "pile moves",
    "vacancy_open": "vacancy",
    "turn_closing": "vacancy",
    "filled_early": "vacancy",
    "no_vacancy": "ascending",
}


def trouble_by_theme(work: Iterable[tuple[Step, Standing]]) -> Counter[str]:
    """A point for each rule broken in a step, and for its own theme if it didn't go smoothly."""
    trouble: Counter[str] = Counter()
    for step, standing in work:
        trouble.update(
            {_THEME_OF_CODE[code] for code in standing.refusals if code in _THEME_OF_CODE}
        )
        went_back = any(
            later.moves[: len(earlier.moves)] != earlier.moves
            for earlier, later in pairwise(standing.attempts)
        )
        theme = getattr(step, "theme", None)
        if theme and (went_back or standing.state in ("tried", "helped")):
            trouble[theme] += 1
    return trouble
