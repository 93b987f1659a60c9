"""Find the names in a roster, among its titles, headers and other columns."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from kcwidget.engine.errors import NotationError
from kcwidget.engine.files import FilePath
from kcwidget.engine.typed import tidy
from kcwidget.lessons.learner import as_learner

from .files import Rows, read_rows
from .matching import Listed, words_of

_WHO = "(student|pupil|learner|child|participant)s?"
_HEADERS = {
    "first": f"({_WHO}|legal|preferred)?"
    "((first|given|fore|christian)(names?)?|fname|prenom|vorname|voornaam)",
    "last": f"({_WHO}|legal|preferred)?"
    "(last(name)?|(family|sur)name|lname|nomdefamille|nachname|apellidos?|cognome|achternaam)",
    "whole": f"({_WHO})?(full|display)?names?(of{_WHO})?(lastfirst|firstlast)?"
    "|last(name)?first(name)?|nom(bre)?(complet|completo|prenom)?|nome|naam",
    "who": f"{_WHO}|eleves?|schuler(in)?|alumnos?|user(name)?|login",
}
_TITLE = re.compile(
    r"\b(class|classe|klasse|roster|register|list|period|year|grade|group|form|term|teacher"
    r"|room|export(ed)?|report|mrs?|ms|miss)\b"
)
_NOTE = re.compile(r"#|```|(total|generated|printed|exported|source|notes?)\b|\d+ " + _WHO, re.I)
_CLASS_OR_YEAR = re.compile(r"\b(\d\d?[a-z]|[a-z]\d\d?|20\d\d)\b")
_OTHER_HEADERS = {("id",), ("email",), ("e", "mail"), ("class",), ("gender",)}
_NUMBERING = re.compile(r"^\d+[.)] (?=\D)")
_TOP = 20


class _Columns(NamedTuple):
    first: int
    last: int | None = None
    is_order_known: bool = True


def read_roster(roster: FilePath | Iterable[str]) -> list[Listed]:
    if isinstance(roster, str | os.PathLike):
        path = Path(roster).expanduser()
        names, where = _names_in(read_rows(path)), path.name
    elif isinstance(roster, Iterable) and not hasattr(roster, "columns"):
        given = (name for name in roster if not isinstance(name, str) or tidy(name).strip())
        names, where = [_whole(as_learner(name)) for name in given], "the roster"
    else:
        raise TypeError("a roster is a list of names, or the path of a CSV or xlsx file")
    if not names:
        raise NotationError(f"{where} has no names in it")
    return names


def _names_in(rows: Rows) -> list[Listed]:
    width = max(map(len, rows), default=0)
    rows = [[_NUMBERING.sub("", " ".join(tidy(cell).split())) for cell in row] for row in rows]
    rows = [row + [""] * (width - len(row)) for row in rows if any(row)]
    # A title such as "Students" can look like a header, so the fullest and lowest one is taken.
    headers = [(_filled(row), at) for at, row in enumerate(rows[:_TOP]) if _header(row)]
    start = max(headers)[1] if headers else -1
    start = next((at for at, row in enumerate(rows) if headers and row == rows[start]), start)
    columns = _header(rows[start]) if headers else None
    body = [row for row in rows[start + 1 :] if not (_is_note(row) or _header(row))]
    if not (columns or (body := _without_titles(body))):
        return []
    if not columns and len(body) == 1 and _filled(body[0]) > 2 and _are_names(body[0], width):
        return [_whole(name) for name in body[0] if name]  # all on one line
    columns = columns or _guess(body)
    return [name for row in body if (name := _name(row, columns))]


def _header(row: list[str]) -> _Columns | None:
    found: dict[str, int] = {}
    for at, cell in enumerate(row):
        for kind, pattern in _HEADERS.items():
            # "Christian" is a pupil, and so is "Pupil 1".
            if cell != "Christian" and re.fullmatch(pattern, "".join(words_of(cell))):
                found.setdefault(kind, at)
    first, last, whole = (found.get(kind) for kind in ("first", "last", "whole"))
    # Beside one half of a name, "Name" is the other half.
    pair = [
        at
        for at in (whole if first is None else first, whole if last is None else last)
        if at is not None
    ]
    if len(set(pair)) == 2:
        return _Columns(pair[0], pair[1])
    return _Columns(pair[0] if pair else found["who"]) if found else None


def _filled(row: list[str]) -> int:
    return sum(map(bool, row))


def _is_note(row: list[str]) -> bool:
    lead = next(filter(None, row))
    return bool(_NOTE.match(lead)) and not re.fullmatch(r"#\d+", lead)


def _without_titles(rows: Rows) -> Rows:
    """For a roster with no header. A title is narrower than the rows below, or reads like one."""
    usual = Counter(map(_filled, rows)).most_common(1)[0][0] if rows else 0
    numbered = sum(bool(re.search(r"\d", "".join(row))) for row in rows) > len(rows) / 2
    for at, row in enumerate(rows):
        text = " ".join(row).strip().lower()
        if _OTHER_HEADERS & set(map(words_of, row)):  # a header whose word for names we don't know
            continue
        reads_like_one = _TITLE.search(text) or (_CLASS_OR_YEAR.search(text) and not numbered)
        is_narrow = _filled(row) == 1 and usual > 1 and " " in text
        if not (is_narrow or (reads_like_one and (usual == 1 or _filled(row) < usual))):
            return rows[at:]
    return rows


def _guess(rows: Rows) -> _Columns:
    """The first column of names, and the next too if they are halves."""
    columns = [list(filter(None, column)) for column in zip(*rows, strict=True)]
    named = [at for at, cells in enumerate(columns) if _are_names(cells, len(rows))]
    if not named:  # logins or numbers
        return _Columns(max(range(len(columns)), key=lambda at: len(set(columns[at]))))
    first = named[0]
    are_whole = sum(" " in cell for cell in columns[first]) > len(columns[first]) / 2
    if first + 1 in named and not are_whole:
        return _Columns(first, first + 1, is_order_known=False)
    return _Columns(first)


def _are_names(cells: list[str], rows: int) -> bool:
    """Not numbers, addresses or initials, nor a class or a house, which repeat."""
    likely = {c for c in cells if not (re.search(r"[\d@]", c) or (c.isascii() and len(c) < 2))}
    return len(likely) > rows / 2


def _name(row: list[str], columns: _Columns) -> Listed | None:
    first, last = row[columns.first], "" if columns.last is None else row[columns.last]
    if not words_of(first + last):
        return None
    if not (first and last):
        return _whole(first or last)
    for whole, half in ((first, last), (last, first)):
        if set(words_of(half)) < set(words_of(whole)) and columns.is_order_known:
            return _whole(whole)
    given = words_of(first)[:1] + (() if columns.is_order_known else words_of(last)[:1])
    return Listed(f"{first} {last}", given)


def _whole(name: str) -> Listed:
    last, _, first = (part.strip() for part in name.partition(","))
    is_suffix = words_of(first) in (("jr",), ("sr",), ("ii",), ("iii",))
    name = f"{first} {last}" if first and "," not in first and not is_suffix else name.rstrip(",")
    return Listed(name or ",", words_of(name)[:1])
