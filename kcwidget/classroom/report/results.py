"""A folder of progress files, followed as pupils work and hand files in."""

from __future__ import annotations

import heapq
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from kcwidget.engine.errors import NotationError
from kcwidget.lessons.learner import file_name, identity
from kcwidget.locale.sentences import join, plural, rewordable, say, together
from kcwidget.progress.journal import lacking
from kcwidget.progress.lines import Entry
from kcwidget.progress.reader import ProgressReader

from .roll import printable

_LINES_LISTED = 5


class Handed(NamedTuple):
    """One file, as last read."""

    stamp: tuple[int, ...] | None
    reader: ProgressReader
    learner: str = ""
    """Empty if the file is skipped."""
    problem: str = ""


class Results:
    def __init__(self, folder: Path, ignored: Path | None = None) -> None:
        self.folder, self._ignored = folder, str(ignored)
        self._files: dict[str, Handed] = {}
        self._unlisted: list[str] = []

    def refresh(self) -> dict[str, list[Handed]]:
        """Read what has changed. Gives the files of each learner affected, by their identity."""
        before, files, self._unlisted = dict(self._files), {}, []
        affected = set()
        for path, stamp in sorted(self._walk(str(self.folder))):
            file = old = before.pop(path, None)
            if file is None or file.stamp != stamp:
                file = self._read(old.reader if old else ProgressReader(Path(path)), stamp)
                affected |= {file.learner, old.learner if old else ""}
            files[path] = file
        affected |= {gone.learner for gone in before.values()}
        owned: dict[str, list[Handed]] = {identity(name): [] for name in affected if name}
        for file in files.values() if owned else ():
            owned.get(identity(file.learner), []).append(file)
        self._files = files  # only now, in case the cell is interrupted
        return owned

    def problems(self) -> list[str]:
        listed = [
            say("{file}: {problem}", file=os.path.relpath(path, self.folder), problem=file.problem)
            for path, file in self._files.items()
            if file.problem
        ]
        return list(map(rewordable(printable), self._unlisted + listed))

    def _walk(self, folder: str) -> Iterator[tuple[str, tuple[int, ...]]]:
        try:
            with os.scandir(folder) as listing:
                found = [item for item in listing if not item.name.startswith(".")]
        except FileNotFoundError:
            self._unlisted.append(say("There is no folder {folder} yet.", folder=folder))
            return
        except OSError as error:
            problem = _skipped(say("It can't be opened: {cause}.", cause=error.strerror))
            self._unlisted.append(say("{file}: {problem}", file=folder, problem=problem))
            return
        for item in found:
            if item.is_dir(follow_symlinks=False):  # a link could lead in a circle
                yield from self._walk(item.path)
            elif item.path != self._ignored:
                try:
                    stat = item.stat()
                    yield item.path, (stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
                except OSError:
                    yield item.path, ()

    def _read(self, reader: ProgressReader, stamp: tuple[int, ...]) -> Handed:
        path = reader.path
        if stamp and stamp[0] <= reader.size:  # changed without growing, so edited
            reader = ProgressReader(path)
        try:
            reader.refresh()
        except OSError as error:  # no stamp, so that it is tried again
            reason = say("It can't be read: {cause}.", cause=error.strerror)
            return Handed(None, reader, problem=_skipped(reason))
        except NotationError as error:
            advice = say("Unzip it here.") if path.suffix.lower() == ".zip" else ""
            return Handed(stamp, reader, problem=_skipped(together(reason_of(error, path), advice)))
        if not (reader.learner or reader.entries):
            reason = say("It is empty, or cut off at the start.")
            return Handed(stamp, reader, problem=_skipped(reason))
        return Handed(stamp, reader, reader.learner or _named_after(path), _flaws(reader))


def merged(files: list[Handed]) -> list[Entry]:
    """One learner's attempts. What two files share counts once, and each keeps its order."""
    entries, *others = sorted((file.reader.entries for file in files), key=len, reverse=True)
    for other in others:
        entries = list(heapq.merge(entries, lacking(other, entries), key=lambda entry: entry.time))
    return entries


def reason_of(error: NotationError, path: Path) -> str:
    """Why a file can't be read, for a list that names it already. The rarer stay in English."""
    if str(error) == f"{path.name} is not a kcwidget progress file":
        return say("It is not a kcwidget progress file.")
    return str(error).replace(path.name, "It", 1).replace("It, line", "Line", 1) + "."


def _skipped(reason: str) -> str:
    # Translators: follows a file's name and a colon. {reason} is a sentence.
    return say("skipped. {reason}", reason=reason)


def _flaws(reader: ProgressReader) -> str:
    flaws = [_damage(reader.damaged)] if reader.damaged else []
    if not reader.learner:
        # Translators: follows a file's name and a colon.
        flaws.append(say("its first line is lost, so the pupil is named after the file"))
    return _in_one_sentence(*flaws) if flaws else ""


@rewordable
def _in_one_sentence(*clauses: str) -> str:
    return "; ".join(clauses) + "."


def _damage(lines: list[int]) -> str:
    listed = list(map(str, lines[:_LINES_LISTED]))
    if len(lines) > _LINES_LISTED:
        # Translators: ends a list of line numbers: "lines 1, 2, 3 and 12 more".
        listed.append(plural("{count} more", "{count} more", len(lines) - _LINES_LISTED))
    # Translators: follows a file's name and a colon.
    return plural(
        "line {lines} is damaged, and the rest count",
        "lines {lines} are damaged, and the rest count",
        len(lines),
        lines=join(listed),
    )


def _named_after(path: Path) -> str:
    """The file's hash can confirm a plain name, which then finds its place on the roster."""
    guess = path.stem.rpartition("-")[0].replace("-", " ").title()
    if guess and file_name(guess) == path.name:
        return guess
    return path.stem if identity(path.stem) else "Unnamed"
