"""The built-in course: the lesson files in the `course` folder, in the order of their names."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from .lesson import Lesson


def course() -> list[Lesson]:
    """The lessons that teach the whole game, in order. They are yours to change or reorder."""
    return [Lesson(lesson.title, lesson.steps, summary=lesson.summary) for lesson in _lessons()]


@cache
def _lessons() -> tuple[Lesson, ...]:
    # Steps never change, so the files are read once and every copy of a lesson shares them.
    files = Path(__file__).with_name("course").glob("[0-9]*.toml")
    return tuple(Lesson.load(path) for path in sorted(files))
