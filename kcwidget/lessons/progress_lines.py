"""The lines of a progress file: a header, attempts and resets. docs/formats.md describes them."""

from __future__ import annotations

import json
from datetime import UTC, datetime
from typing import Any, NamedTuple

VERSION = 1
HEADER_START = '{"kcwidget": "progress"'


class Entry(NamedTuple):
    """An attempt at a step, or with no step the reset of a lesson."""

    time: datetime
    lesson: str
    step: str | None
    moves: tuple[str, ...] = ()
    hints: int = 0
    shown: bool = False


# Lines are written in ASCII, which no editor's choice of code page can change.


def header_line(learner: str) -> str:
    return json.dumps({"kcwidget": "progress", "version": VERSION, "learner": learner}) + "\n"


def entry_line(entry: Entry) -> str:
    fields: dict[str, object] = {"time": entry.time.isoformat(), "lesson": entry.lesson}
    if entry.step is None:
        fields["reset"] = True
    else:
        fields |= {"step": entry.step, "moves": entry.moves}
    if entry.hints:
        fields["hints"] = entry.hints
    if entry.shown:
        fields["shown"] = True
    return json.dumps(fields) + "\n"


def read_fields(line: str) -> dict[str, Any]:
    """Empty for a line that isn't a JSON object, or has bytes that couldn't be decoded."""
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return fields if type(fields) is dict and "\ufffd" not in line else {}


def read_entry(fields: dict[str, Any]) -> Entry | None:
    """None for a damaged one."""
    try:
        time, lesson = datetime.fromisoformat(fields["time"]), fields["lesson"]
    except (KeyError, TypeError, ValueError):
        return None
    if type(lesson) is not str:
        return None
    if time.tzinfo is None:
        time = time.replace(tzinfo=UTC)
    if fields.get("reset") is True:
        return Entry(time, lesson, None)
    step, moves = fields.get("step"), fields.get("moves")
    hints, shown = fields.get("hints", 0), fields.get("shown", False)
    if not (type(step) is str and type(moves) is list and set(map(type, moves)) <= {str}):
        return None
    if not (type(hints) is int and hints >= 0 and type(shown) is bool):
        return None
    return Entry(time, lesson, step, tuple(moves), hints, shown)
