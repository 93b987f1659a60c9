"""The rows of a roster, from a spreadsheet or a text file."""

from __future__ import annotations

import csv
import io
import re
import warnings
from pathlib import Path

from kcwidget.engine.errors import NotationError
from kcwidget.engine.files import read_text

Rows = list[list[str]]
_MAX_BYTES = 5_000_000
_MAX_ROWS, _MAX_COLUMNS = 20_000, 100
_SAVE_AGAIN = "save it as CSV or xlsx"


def read_rows(path: Path) -> Rows:
    if not path.is_file():
        raise FileNotFoundError(f"there is no roster file at {path}")
    if path.stat().st_size > _MAX_BYTES:
        raise NotationError(f"{path.name} is too large: the limit is {_MAX_BYTES:,} bytes")
    data = path.read_bytes()
    rows = _sheet_rows(data, path.name) if data.startswith(b"PK\3\4") else _text_rows(data, path)
    if len(rows) > _MAX_ROWS:
        raise NotationError(f"{path.name} is too long: the limit is {_MAX_ROWS:,} rows")
    return rows


def _sheet_rows(data: bytes, name: str) -> Rows:
    """The sheet that was open when it was saved, or else the first with anything in it."""
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):  # about styles that it doesn't know
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            for sheet in sorted(book.worksheets, key=lambda sheet: sheet is not book.active):
                cells = sheet.iter_rows(1, _MAX_ROWS + 1, 1, _MAX_COLUMNS, values_only=True)
                rows = [["" if cell is None else str(cell) for cell in row] for row in cells]
                while rows and not any(rows[-1]):
                    rows.pop()
                if rows:
                    return rows
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise
        raise NotationError(f"{name} can't be read as a spreadsheet; {_SAVE_AGAIN}") from None
    return []


def _text_rows(data: bytes, path: Path) -> Rows:
    try:
        text = read_text(path, _MAX_BYTES)
    except NotationError:
        text = data.decode("cp1252", "replace")  # Excel's plain "CSV"
    if "\0" in text or text.startswith(("%PDF", "{\\rtf", "<")):
        raise NotationError(f"{path.name} isn't a list of names; {_SAVE_AGAIN}")
    text = re.sub(r"\A\"?sep=.\"?\s*[\r\n]", "", text)
    # Commas come last, since "Last, First" puts them in files that are split by something else.
    lines = [line for line in text.splitlines() if line.strip()]
    uses = {mark: sum(mark in line for line in lines) for mark in "\t;|,"}
    delimiter = next((mark for mark in uses if 2 * uses[mark] > max(uses.values())), ",")
    try:
        source = io.StringIO(text, newline="")
        rows = list(csv.reader(source, delimiter=delimiter, skipinitialspace=delimiter != "\t"))
    except csv.Error as error:
        raise NotationError(f"{path.name} can't be read: {error}") from None
    if any(cell.count("\n") + cell.count("\r") > 3 for row in rows for cell in row[:2]):
        raise NotationError(f"{path.name} has a quotation mark that is never closed")
    if delimiter == "," and _is_typed_last_first(lines, rows):
        return [[", ".join(row)] for row in rows]
    return rows


def _is_typed_last_first(lines: list[str], rows: Rows) -> bool:
    """Spreadsheets put no space after a comma, but people do."""
    typed = sum(bool(re.fullmatch(r'[^,"\d@]+, [^,"\d@]+', line)) for line in lines)
    return 2 * typed > len(lines) and max(map(len, rows)) == 2
