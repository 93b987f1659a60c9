"""The marks as a table with one row a pupil."""

from __future__ import annotations

from collections.abc import Sequence

from kcwidget.lessons.lesson import Lesson
from kcwidget.lessons.steps.show import Show
from kcwidget.progress.marks import Sheet, rules_broken

from .broken_rules import RULES
from .pupils import Pupil, Register
from .spreadsheet import Cells, as_csv, as_xlsx

_TOTALS = [
    "Solved",
    "With help",
    "Stuck",
    "Out of",
    "Started over",
    "Rules broken",
    "Most broken rule",
]


class MarksTable:
    """A column is only ever added at the end, since gradebooks' formulas count them."""

    def __init__(self, register: Register) -> None:
        lessons, ids = register.lessons, register.roster.identifiers
        steps = [
            f"{lesson.title}: step {index + 1}"
            for lesson in lessons
            for index in range(len(lesson.steps))
        ]
        first = ["Pupil", "Status", *_TOTALS, *steps]
        self.scores = [f"{each.title}: {what}" for each in lessons for what in ("total", "percent")]
        self.header = [*first, *ids, *self.scores]
        self._ids = range(len(first), len(first) + len(ids))
        possible = out_of(lessons)
        self.rows: list[Cells] = [
            [
                *_marks(pupil, possible),
                *(pupil.details.get(heading, "") for heading in ids),
                *(figure for sheet in pupil.sheets for figure in _score(pupil, sheet)),
            ]
            for pupil in register.refresh().pupils
        ]

    def as_csv(self) -> str:
        return as_csv(self.header, self.rows, ids=self._ids)

    def as_xlsx(self) -> bytes:
        return as_xlsx(self.header, self.rows)


def out_of(lessons: Sequence[Lesson]) -> int:
    return sum(not isinstance(step, Show) for lesson in lessons for step in lesson.steps)


def _marks(pupil: Pupil, possible: int) -> Cells:
    marks, broken = pupil.marks, rules_broken(pupil.sheets)
    totals = [marks.count("solved"), marks.count("with help"), marks.count("stuck"), possible]
    worst = RULES[broken.most_common(1)[0][0]] if broken else ""
    return [
        pupil.name,
        pupil.status,
        *totals,
        sum(sheet.restarts for sheet in pupil.sheets),  # it clears marks, so a teacher should know
        broken.total(),
        worst,
        *marks,
    ]


def _score(pupil: Pupil, sheet: Sheet) -> tuple[int | None, int | None]:
    """Blank for somebody who was away, since a gradebook would take a 0 at its word."""
    possible = out_of([sheet.lesson])
    if pupil.status == "absent" or not possible:
        return None, None
    total = sheet.marks.count("solved") + sheet.marks.count("with help")
    return total, (200 * total + possible) // (2 * possible)
