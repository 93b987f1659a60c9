"""The live board of a ClassReport."""

from __future__ import annotations

from random import SystemRandom
from typing import Any, NamedTuple

import traitlets

from kcwidget.classroom.report.pupils import Pupil, Register
from kcwidget.classroom.report.text import headline, rule_lines
from kcwidget.display.still.svg import safe
from kcwidget.progress.marks import Sheet
from kcwidget.screens.board.grid import Looking, grid_of, label, scope
from kcwidget.screens.board.replay import replay_of
from kcwidget.static import bundled

from .base import Intent, LiveWidget, Malformed, detail, number

_PROBLEMS_LISTED = 50


class _Opened(NamedTuple):
    pupil: str | None
    """A key, or None for the step by itself."""
    lesson: int
    step: int
    rule: str | None = None


class ClassBoard(LiveWidget):
    """How a ClassReport shows."""

    _esm = traitlets.Unicode(bundled("board.js")).tag(sync=True)
    _css = traitlets.Unicode(bundled("board.css")).tag(sync=True)
    # A synced trait may be saved in the notebook. These name pupils, so they go by messages.
    _state = traitlets.Dict()
    _grid = traitlets.Dict()
    _replay = traitlets.Dict(None, allow_none=True)

    _timeless = frozenset({"refresh", "look", "hide", "close"})

    def __init__(self, register: Register, *, hidden: bool = False) -> None:
        self._register, self._snapshot = register, register.refresh()
        self._looking = Looking(None if register.lessons[1:] else 0, bool(hidden))
        self._numbers: dict[str, int] = {}
        self._opened: _Opened | None = None
        self._is_stale = True
        self._replayed: tuple[object, ...] = ()
        self._stilled = self._snapshot
        self._edition = 0  # counts changes to the grid and the replay
        self._edition_on_page: object = None
        super().__init__()
        self.observe(self._new_edition, ["_grid", "_replay"])
        self._publish()

    def __repr__(self) -> str:
        return f"<ClassBoard of {headline(self._register.lessons, self._snapshot.pupils)}>"

    def _on_refresh(self, intent: Intent) -> None:
        self._edition_on_page = intent.get("edition")
        before, self._snapshot = self._snapshot, self._register.refresh()
        self._is_stale |= before is not self._snapshot

    def _on_look(self, intent: Intent) -> None:
        lesson = None if intent.get("lesson") is None else self._lesson_in(intent)
        stuck_first, page = detail(intent, "stuck_first", bool), number(intent, "page", 0, 10_000)
        self._looking = Looking(lesson, self._looking.hidden, stuck_first, page)
        self._open(None)

    def _on_hide(self, intent: Intent) -> None:
        self._looking = self._looking._replace(hidden=detail(intent, "hidden", bool))
        # New numbers, or those seen beside the names would give the names away.
        self._numbers = {}
        self._revision += 1
        self._open(self._opened)

    def _on_open(self, intent: Intent) -> None:
        pupil = None if intent.get("pupil") is None else self._pupil_in(intent)
        lesson = self._lesson_in(intent)
        sheet = self._sheet(pupil, lesson)
        if intent.get("step") is not None:
            step = number(intent, "step", 0, len(sheet.marks) - 1)
        else:
            step = sheet.marks.index("stuck") if "stuck" in sheet.marks else sheet.latest or 0
        self._open(_Opened(pupil and pupil.key, lesson, step))

    def _on_rule(self, intent: Intent) -> None:
        """Open the step in which a pupil broke a rule most often."""
        pupil, rule = self._pupil_in(intent), detail(intent, "code", str)
        places = [
            (times, lesson, step)
            for lesson, sheet in list(enumerate(pupil.sheets))[scope(self._looking.lesson)]
            for step, code, times in sheet.broken
            if code == rule
        ]
        if places:
            self._open(_Opened(pupil.key, *max(places)[1:], rule))

    def _on_close(self, intent: Intent) -> None:
        self._open(None)

    def _open(self, opened: _Opened | None) -> None:
        self._opened, self._notice, self._is_stale = opened, None, True

    def _lesson_in(self, intent: Intent) -> int:
        return number(intent, "lesson", 0, len(self._register.lessons) - 1)

    def _pupil_in(self, intent: Intent) -> Pupil:
        wanted = detail(intent, "pupil", int)
        for pupil in self._snapshot.pupils:
            if self._numbers[pupil.key] == wanted:
                return pupil
        raise Malformed("pupil")

    def _sheet(self, pupil: Pupil | None, lesson: int) -> Sheet:
        sheet = pupil.sheets[lesson] if pupil else Sheet(self._register.lessons[lesson])
        if sheet.entries:
            return sheet
        learner = (pupil.learner or pupil.name) if pupil else "Teacher"
        return Sheet(sheet.lesson.for_learner(learner))

    # What is sent

    def _new_edition(self, change: object) -> None:
        self._edition += 1

    def _publish_answer(self) -> None:
        """js/src/board/unsaved.ts is the far end. A quiet poll is answered with the state alone."""
        super()._publish_answer()
        values: dict[str, Any] = {"_state": self._state}
        if self._edition_on_page != self._edition:
            values |= {"_grid": self._grid, "_replay": self._replay, "edition": self._edition}
            self._edition_on_page = self._edition
        self.send({"unsaved": values})

    def _build_state(self) -> dict[str, Any]:
        return {}

    def _build_traits(self) -> dict[str, Any]:
        if not self._is_stale:
            return {}
        self._is_stale = False
        (pupils, problems), looking = self._snapshot, self._looking
        newcomers = [pupil.key for pupil in pupils if pupil.key not in self._numbers]
        SystemRandom().shuffle(newcomers)
        self._numbers |= {key: n for n, key in enumerate(newcomers, len(self._numbers) + 1)}
        grid = {
            **looking._asdict(),
            **grid_of(self._register.lessons, pupils, self._numbers, looking),
            "lessons": [lesson.title for lesson in self._register.lessons],
            # Files and folders are named after people.
            "folder": "" if looking.hidden else str(self._register.folder),
            "problems": [] if looking.hidden else [p[:400] for p in problems[:_PROBLEMS_LISTED]],
            "problem_count": len(problems),
        }
        self._grid = grid  # at once: names must go even if an author's code fails in the replay
        try:
            return {"_replay": self._build_replay()}
        except Exception:
            self._opened = None
            self.set_trait("_replay", None)
            raise

    def _build_replay(self) -> dict[str, Any] | None:
        opened = self._opened
        pupil = next((p for p in self._snapshot.pupils if opened and p.key == opened.pupil), None)
        if opened is None or (opened.pupil and not pupil):
            self._opened = None
            return None
        sheet = self._sheet(pupil, opened.lesson)
        work = sheet.works[opened.step]
        replay = self._replay
        if not replay or self._replayed != (opened, work.events):
            replay = replay_of(work)
            self._replayed = opened, work.events
        return {
            **replay,
            **opened._asdict(),
            "pupil": pupil and self._numbers[pupil.key],
            "name": pupil and label(pupil, self._numbers[pupil.key], self._looking),
            "marks": sheet.marks,
        }

    def _still(self) -> tuple[str, str]:
        """It is saved with the notebook, which may be passed on, so it names nobody."""
        pupils = self._snapshot.pupils
        lead = f"{headline(self._register.lessons, pupils)}. Run this cell to see the class."
        rules = rule_lines(pupils, named=False)
        items = "".join(f"<li>{safe(rule)}</li>" for rule in rules)
        return f"<p><em>{safe(lead)}</em></p><ul>{items}</ul>", "\n".join([lead, *rules])

    def _update_still(self) -> None:
        # Every poll comes here, and each update would mark the notebook as unsaved.
        if self._still_output and self._stilled is not self._snapshot:
            self._stilled = self._snapshot
            super()._update_still()
