"""What runs inside each kernel: `python -m kcwidget.server.kernel`, and then one widget."""

from __future__ import annotations

import sys
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kcwidget.lessons.lesson import Lesson
    from kcwidget.widgets.base import LiveWidget


@cache
def warm_up(lesson: str | None) -> list[Lesson]:
    """Do the slow part before a pupil arrives."""
    import comm

    import kcwidget.widgets.player  # noqa: F401
    from kcwidget.lessons.choose import as_lessons

    # A browser has no need to create widgets of its own.
    comm.get_comm_manager().targets.pop("jupyter.widget", None)
    return as_lessons(lesson)


def open_player(lesson: str | None, folder: str, learner: str) -> str:
    from kcwidget.widgets.player import learn

    player = learn(warm_up(lesson), learner, folder)
    player._screen.sign_in()
    player._publish()
    return _serve(player)


def open_report(lesson: str | None, folder: str, roster: str | None) -> str:
    from kcwidget.classroom.report.class_report import ClassReport

    return _serve(ClassReport(warm_up(lesson), folder, roster=roster)._display_())


def _serve(widget: LiveWidget) -> str:
    widget._served = True
    return str(widget.model_id)


if __name__ == "__main__":
    # Nobody debugs or types here, and these two cost much of a kernel's start-up time and memory.
    sys.modules.update(dict.fromkeys(["debugpy", "jedi"]))  # type: ignore[arg-type]
    from ipykernel.kernelapp import launch_new_instance

    launch_new_instance()
