"""The Python in a script or a notebook, as students hand them in."""

from __future__ import annotations

import ast
import json
import re
from pathlib import Path
from typing import NamedTuple

from kcwidget.engine.errors import NotationError
from kcwidget.engine.files import read_text

from .terms import Ungradable

# Magics that only wrap ordinary code, which may well be the bot.
_CELL_WRAPPER = re.compile(r"\A(\s*)%%(?:time|capture|writefile|file|prun)\b.*")
_LINE_WRAPPER = re.compile(r"(?m)^([ \t]*)%time[ \t]+")


class Cell(NamedTuple):
    place: str
    """How a message about it starts: `cell 3, `, or nothing in a script."""
    text: str
    statements: list[ast.stmt]
    problem: str = ""
    """Why it isn't Python."""


def read_cells(path: Path) -> list[Cell]:
    """A notebook's code cells, or a script as one cell."""
    try:
        text = read_text(path, path.stat().st_size)
    except NotationError:  # some code page, which matters only to comments and messages
        text = path.read_bytes().decode("utf-8", "replace")
    if not text.strip():
        raise Ungradable("no bot", "the file is empty")
    if not text.lstrip().startswith("{"):  # whatever its name says
        return [_parse("", text)]
    try:
        sources = [
            (f"cell {number}, ", "".join(cell["source"]))
            for number, cell in enumerate(json.loads(text)["cells"], 1)
            if cell["cell_type"] == "code"
        ]
    except (KeyError, TypeError, ValueError):
        raise Ungradable("unreadable", "the notebook is damaged or cut short") from None
    return [_parse(place, source) for place, source in sources]


def _parse(place: str, text: str) -> Cell:
    try:
        try:
            tree = ast.parse(text)
        except SyntaxError:
            tree = ast.parse(_without_magics(text))
    except SyntaxError as error:
        return Cell(place, text, [], f"{place}line {error.lineno or 1}: SyntaxError: {error.msg}")
    except ValueError as error:  # null bytes, in early Python 3.11
        return Cell(place, text, [], f"{place}this isn't Python: {error}")
    return Cell(place, text, tree.body)


def _without_magics(text: str) -> str:
    from IPython.core.inputtransformer2 import TransformerManager

    text = _LINE_WRAPPER.sub(r"\1", _CELL_WRAPPER.sub(r"\1", text))
    blank_lines = text[: len(text) - len(text.lstrip())].count("\n")  # IPython drops them
    return "\n" * blank_lines + TransformerManager().transform_cell(text)
