"""What `kcwidget check` says of a lesson file, or of a folder of them."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from kcwidget.engine.errors import NotationError
from kcwidget.engine.words import count

from .choose import lesson_files, no_lessons_in, title_clashes
from .lesson import Lesson


def check_files(given: Path) -> Iterator[tuple[str, bool]]:
    """Each line to print, and whether it is good news."""
    paths = lesson_files(given) if given.is_dir() else [given]
    if not paths:
        yield no_lessons_in(given), False
    lessons: dict[Path, Lesson] = {}
    for path in paths:
        try:
            lessons[path] = lesson = Lesson.load(path)
        except NotationError as error:
            yield str(path) + str(error).removeprefix(path.name), False
        except OSError as error:
            yield f"{path}: can't be read: {error.strerror}", False
        else:
            problems = lesson.check()
            yield from ((f"{path}, {problem}", False) for problem in problems)
            if not problems:
                yield f"{path}: {count(len(lesson.steps), 'step')}, no problems", True
    yield from ((clash, False) for clash in title_clashes(lessons))
