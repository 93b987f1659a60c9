"""Endless practice: which puzzle comes next follows from the log, like everything else."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from kcwidget.engine.setup.shuffle import MAX_SEED, as_seed
from kcwidget.lessons.lesson import Lesson
from kcwidget.lessons.puzzles.making import puzzle
from kcwidget.lessons.steps.step import THEMES

from .events import Work
from .lines import Entry, Visit
from .marks import Sheet

TOP_LEVEL = 3

_OFFERS = 2
# The title is all that is needed to make the puzzle again, and replay the saved moves.
_TITLE = re.compile(rf"Practice: ({'|'.join(THEMES)}), level ([1-3]), seed (\d{{1,20}})")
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


def new_title(theme: str, level: int) -> str:
    return f"Practice: {theme}, level {level}, seed {as_seed(None)}"


def is_title(title: str) -> bool:
    return bool(_TITLE.fullmatch(title)) and recipe_of(title)[2] <= MAX_SEED


def recipe_of(title: str) -> tuple[str, int, int]:
    """The theme, level and seed."""
    found = _TITLE.fullmatch(title)
    assert found is not None
    return found[1], int(found[2]), int(found[3])


def trouble_in(works: Iterable[Work]) -> Counter[str]:
    """A point for each rule broken in a step, and for its own theme if it didn't go smoothly."""
    trouble: Counter[str] = Counter()
    for work in works:
        codes = {code for event in work.events for code in event.broken}
        trouble.update({_THEME_OF_CODE[code] for code in codes & _THEME_OF_CODE.keys()})
        went_back = any(event.kind == "back" for event in work.events)
        theme = getattr(work.step, "theme", None)
        if theme and work.events and (went_back or work.outcome != "solved"):
            trouble[theme] += 1
    return trouble


def weakest(trouble: Counter[str], among: Iterable[str]) -> list[str]:
    allowed = set(among)
    ranked = +Counter({theme: trouble[theme] for theme in THEMES if theme in allowed})
    return [theme for theme, _ in ranked.most_common(_OFFERS)]


class Practice:
    """One learner's puzzles. Each is made once, since that takes a search."""

    def __init__(self) -> None:
        self._lessons: dict[str, Lesson] = {}
        self._sheets: dict[str, Sheet] = {}

    def lesson(self, title: str) -> Lesson:
        if title not in self._lessons:
            self._lessons[title] = Lesson(title, [puzzle(*recipe_of(title))])
        return self._lessons[title]

    def history(self, entries: Sequence[Entry]) -> dict[str, Work]:
        """By title, oldest first."""
        lines: dict[str, list[Entry]] = {}
        for entry in entries:
            title = entry.practice if isinstance(entry, Visit) else entry.lesson
            if title.startswith("Practice: ") and is_title(title):
                lines.setdefault(title, []).extend([entry] * (entry.lesson == title))
        for title, own in lines.items():
            if title not in self._sheets or self._sheets[title].entries != own:
                self._sheets[title] = Sheet(self.lesson(title), own)
        return {title: self._sheets[title].works[0] for title in lines}


def eased(trouble: Counter[str], history: dict[str, Work]) -> Counter[str]:
    """A clean solve takes a point off its theme; a struggle adds its own."""
    trouble = trouble.copy()
    for title, work in history.items():
        trouble += Counter({recipe_of(title)[0]: -1}) if _is_clean(work) else trouble_in([work])
    return trouble


def level_for(theme: str, history: dict[str, Work]) -> int:
    """A clean solve earns a harder puzzle; after one that wasn't solved alone, an easier."""
    for title, work in reversed(history.items()):
        its_theme, level, _ = recipe_of(title)
        if its_theme == theme:
            struggled = bool(work.events) and work.outcome != "solved"
            return max(1, min(TOP_LEVEL, level + _is_clean(work) - struggled))
    return 1


def _is_clean(work: Work) -> bool:
    return work.outcome == "solved" and not trouble_in([work])
