"""A player's copy of the log, which outlasts a full disk or a folder that goes away."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from kcwidget.locale.sentences import say

from .lines import Entry
from .store import Recorder

_WARNED_ENTRIES = 10


class Journal:
    def __init__(self, store: Recorder) -> None:
        self.store = store
        self._saved = store.entries()
        self._held: list[Entry] = []
        self.error: str | None = None
        """Why something isn't saved, for as long as that is so."""
        self._warn_until = 0

    @property
    def was_rewritten(self) -> bool:
        """Whether saved work went missing, and was put back, within the last few entries."""
        return len(self._saved) + len(self._held) < self._warn_until

    @property
    def entries(self) -> list[Entry]:
        return self._saved + self._held

    def add(self, entry: Entry) -> None:
        """Call `sync` first, once for each click."""
        self._held.append(entry)
        if self.error is None:
            with self._trying():
                self._write()

    def sync(self) -> None:
        """Take in what other players wrote, and write all that the store lacks."""
        with self._trying():
            self._take(self.store.entries())
            self._write()

    def _write(self) -> None:
        if self._held:
            self.store.append(self._held)
            self._saved, self._held = self._saved + self._held, []

    @contextmanager
    def _trying(self) -> Iterator[None]:
        try:
            yield
            self.error = None
        except (OSError, ValueError) as error:  # that mustn't stop the lesson
            self.error = _cause(error)

    def _take(self, stored: list[Entry]) -> None:
        if stored[: len(self._saved)] != self._saved and (gone := lacking(self._saved, stored)):
            self._held = gone + self._held
            self._warn_until = len(stored) + len(self._held) + _WARNED_ENTRIES
        self._saved = stored


def lacking(wanted: Iterable[Entry], stored: Iterable[Entry]) -> list[Entry]:
    """Those of `wanted` that aren't stored, in order. A repeated line counts each time."""
    known, missing = Counter(stored), []
    for entry in wanted:
        known[entry] -= 1
        if known[entry] < 0:
            missing.append(entry)
    return missing


def _cause(error: Exception) -> str:
    if isinstance(error, FileExistsError | NotADirectoryError):
        return say("A file is in the way of the folder that it goes in.")
    return f"{(getattr(error, 'strerror', None) or str(error)).rstrip('.')}."
