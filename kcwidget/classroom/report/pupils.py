"""The class: everybody on the roster or in the folder, with their marks."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Literal, NamedTuple

from kcwidget.classroom.roster import Roster, match, words_of
from kcwidget.engine.text.words import plural, together
from kcwidget.lessons.lesson import Lesson
from kcwidget.progress.marks import Mark, Sheet, mark_work

from .results import Handed, Results, merged

Presence = Literal["present", "absent", "not on roster"]


class Pupil(NamedTuple):
    key: str
    name: str
    sheets: list[Sheet]
    """One for each lesson."""
    status: Presence = "present"
    learner: str = ""
    """The name as they typed it."""
    details: Mapping[str, str] = MappingProxyType({})
    """The rest of their row on the roster."""

    @property
    def marks(self) -> list[Mark]:
        return [mark for sheet in self.sheets for mark in sheet.marks]


class Snapshot(NamedTuple):
    pupils: list[Pupil]
    """In order of name."""
    problems: list[str]


class Register:
    def __init__(self, lessons: list[Lesson], results: Results, roster: Roster) -> None:
        self.lessons, self.folder = lessons, results.folder
        self.roster = roster
        self._results, self._roster = results, roster.pupils
        self._work: dict[str, Pupil] = {}
        self._places: dict[str, int] = {}
        self._matched: set[str] = set()
        self._unmarked: dict[str, list[Handed]] = {}  # outlasts an interrupted cell
        self._blank = list(map(Sheet, lessons))
        self._snapshot = Snapshot(self._pupils(), [])
        self._lock = threading.Lock()  # a board's polls may run beside a cell

    @classmethod
    def of(cls, lessons: list[Lesson], folder: Path, roster: Roster) -> Register:
        return cls(lessons, Results(folder, ignored=roster.file), roster)

    def refresh(self) -> Snapshot:
        """The same object for as long as nothing has changed."""
        with self._lock:
            changed = self._unmarked
            changed |= self._results.refresh()
            for key, files in changed.items():
                old = self._work.pop(key, None)
                if files:
                    learner, before = files[0].learner, old.sheets if old else self._blank
                    sheets = mark_work(self.lessons, learner, merged(files), before)
                    status: Presence = (
                        "present" if any(sheet.is_opened for sheet in sheets) else "absent"
                    )
                    self._work[key] = Pupil(key, printable(learner), sheets, status, learner)
            here = {key for key, pupil in self._work.items() if pupil.status != "absent"}
            if self._roster and self._matched != here:
                self._places, self._matched = match(sorted(here), self._roster), here
            pupils = self._pupils() if changed else self._snapshot.pupils
            problems = [*map(printable, self._results.problems()), *_uncounted(self._work.values())]
            if changed or problems != self._snapshot.problems:
                self._snapshot = Snapshot(pupils, problems)
            self._unmarked = {}
            return self._snapshot

    def _pupils(self) -> list[Pupil]:
        absent, pupils = dict(enumerate(self._roster)), []
        for key, pupil in self._work.items():
            if key in self._places:
                listed = absent.pop(self._places[key])
                pupils.append(pupil._replace(name=printable(listed.name), details=listed.details))
            elif not self._roster:  # then those who came to other lessons are the class
                pupils.append(pupil)
            elif pupil.status != "absent":
                pupils.append(pupil._replace(status="not on roster"))
        # No identity has a line break, so these keys are nobody's.
        pupils += [
            Pupil(
                f"\n{place}", printable(listed.name), self._blank, "absent", details=listed.details
            )
            for place, listed in absent.items()
        ]
        return sorted(pupils, key=lambda pupil: (_in_order(pupil.name), pupil.key))


def printable(text: str) -> str:
    """Without what would steer a terminal, or couldn't be saved."""
    if text.isprintable():
        return text
    # Joiners are part of how some names are spelled.
    return "".join(c if c.isprintable() or c in "\u200c\u200d" else "\ufffd" for c in text)


def _in_order(name: str) -> list[str]:
    return [word.zfill(12) if word.isdecimal() else word for word in words_of(name)]


def _uncounted(pupils: Iterable[Pupil]) -> Iterable[str]:
    for pupil in sorted(pupils, key=lambda pupil: pupil.key):
        if total := sum([sheet.uncounted for sheet in pupil.sheets if sheet.is_opened]):
            yield together(
                plural(
                    "{name}: {count} attempt can't be replayed.",
                    "{name}: {count} attempts can't be replayed.",
                    total,
                    name=pupil.name,
                ),
                "The lesson or the file may have been edited, or another lesson has its title.",
            )
