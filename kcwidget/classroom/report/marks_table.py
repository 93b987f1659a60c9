"""The marks as a table with one row a pupil, and that table as CSV."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path

from kcwidget.classroom.roster import words_of
from kcwidget.lessons.lesson import Lesson
from kcwidget.lessons.steps.show import Show
from kcwidget.progress.marks import rules_broken

from .broken_rules import RULES
from .pupils import Pupil

MarksRow = list[str | int]
_TOTALS = [
    "Solved",
    "With help",
    "Stuck",
    "Out of",
    "Started over",
    "Rules broken",
    "Most broken rule",
]
# As Excel reads them in English, French, German and Spanish.
_MONTH = (
    "jan(uary?|v|vier)?|ene(ro)?|feb(ruary?|rero)?|fevr?(ier)?|mar(ch|s|zo?)?|mrz|a[pbv]r(il)?"
    "|mayo?|mai|jun(e|io?)?|juin|jul(y|io?)?|juil(let)?|aug(ust)?|aout|ago(sto)?"
    "|sept?(ember|embre|iembre)?|o[ck]t(ober|[ou]bre)?|nov(ember|i?embre)?|d[ei][cz](ember|i?embre)?"
)
_NOT_TEXT = re.compile(rf"true|false|vrai|faux|wahr|falsch|verdadero|falso|({_MONTH}) ?\d.*")


def out_of(lessons: Sequence[Lesson]) -> int:
    return sum(not isinstance(step, Show) for lesson in lessons for step in lesson.steps)


def marks_table(
    lessons: Sequence[Lesson], pupils: Sequence[Pupil]
) -> tuple[list[str], list[MarksRow]]:
    steps = [
        f"{lesson.title}: step {index + 1}"
        for lesson in lessons
        for index in range(len(lesson.steps))
    ]
    possible = out_of(lessons)
    return ["Pupil", "Status", *_TOTALS, *steps], [_row(pupil, possible) for pupil in pupils]


def check_csv_name(path: Path) -> None:
    """Under another ending the file wouldn't open, or would replace a lesson or a pupil's work."""
    if path.suffix.lower() != ".csv":
        raise ValueError(f"the marks are a CSV file, so name it {path.stem or 'marks'}.csv")


def as_csv(header: Sequence[str], rows: Sequence[MarksRow]) -> str:
    text = io.StringIO()
    # Quoted, so that an Excel which splits at semicolons doesn't split a name.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(as_text, header))
    writer.writerows([as_text(str(name)), *rest] for name, *rest in rows)
    return "\ufeff" + text.getvalue()  # without the mark, Excel garbles accents


def _row(pupil: Pupil, possible: int) -> MarksRow:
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


def as_text(text: str) -> str:
    """Quotes alone don't stop a spreadsheet from reading a formula, a number or a date."""
    is_safe = text[0].isalpha() and not _NOT_TEXT.fullmatch(" ".join(words_of(text)))
    return text if is_safe else f"'{text}"
