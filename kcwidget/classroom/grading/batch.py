"""Grade every file in a folder that hasn't been graded yet."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Generator, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from pathlib import Path
from threading import Event

from kcwidget.classroom.marks_table import check_csv_name
from kcwidget.engine.files import write_text
from kcwidget.engine.words import count

from .limits import grade_file
from .sheet import grade_line, grades_csv
from .state import SUFFIX, State, digest
from .terms import Grade, Terms

_CODE = (".py", ".ipynb")
_CLUTTER = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")


def grade_folder(
    folder: Path, output: Path, terms: Terms, jobs: int, say: Callable[[str], None]
) -> None:
    if not folder.is_dir():
        raise NotADirectoryError(f"{folder} isn't a folder; give the one that holds the bots")
    check_csv_name(output)
    paths = {path.relative_to(folder).as_posix(): path.absolute() for path in _handed_in(folder)}
    if not any(path.suffix.lower() in _CODE for path in paths.values()):
        raise ValueError(f"{folder} has no .py or .ipynb files; if they came as a zip, unpack it")

    grades, keys = {}, {}
    for file, path in paths.items():
        if path.suffix.lower() not in _CODE:  # listed, so that nobody's work goes unnoticed
            grades[file] = Grade("unreadable", "not a .py file or a notebook")
        elif not (path.is_file() and os.access(path, os.R_OK)):
            grades[file] = Grade("unreadable", "the file can't be opened")
        else:
            keys[file] = digest(path)
    for file, grade in grades.items():
        say(grade_line(file, grade))

    state = State(output.with_suffix(SUFFIX), terms)
    state.save()  # if the marks can't be kept, say so before the work
    waiting = {key: paths[file] for file, key in keys.items() if key not in state.grades}
    unchanged = sum(key in state.grades for key in keys.values())
    say(f"{count(len(keys) - unchanged, 'file')} to grade, {unchanged} unchanged.")
    with closing(_grade_all(waiting, terms, jobs)) as results:
        for key, grade in results:
            state.grades[key] = grade
            state.save()
            for file in (file for file in keys if keys[file] == key):
                say(grade_line(file, grade))

    grades |= {file: state.grades[key] for file, key in keys.items()}
    write_text(output, grades_csv({f: grades[f] for f in sorted(grades, key=str.casefold)}, terms))
    statuses = Counter(grade.status for grade in grades.values()).most_common()
    say(f"Wrote {output}: {', '.join(f'{number} {status}' for status, number in statuses)}.")


def _handed_in(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "~$")) or path.name in _CLUTTER:
            continue
        if not path.is_dir():
            if not path.name.lower().endswith((".csv", SUFFIX)):
                yield path
        elif not os.access(path, os.R_OK | os.X_OK) or path.is_symlink():
            yield path
        elif not (path / "pyvenv.cfg").exists():
            yield from _handed_in(path)


def _grade_all(
    paths: Mapping[str, Path], terms: Terms, jobs: int
) -> Generator[tuple[str, Grade], None, None]:
    stop, pool = Event(), ThreadPoolExecutor(jobs)
    try:
        keys = {pool.submit(grade_file, path, terms, stop): key for key, path in paths.items()}
        for future in as_completed(keys):
            yield keys[future], future.result()
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)
