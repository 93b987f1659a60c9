"""The grades so far, kept on disk so that a batch can resume."""

from __future__ import annotations

import json
from dataclasses import asdict
from hashlib import file_digest
from pathlib import Path
from typing import Any

from kcwidget import __version__
from kcwidget.engine.files import read_text, write_text

from .terms import Grade, Terms

SUFFIX = ".state.json"
_FORMAT = "kcwidget grades"
_VERSION = 1
_MAX_BYTES = 100_000_000


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


class State:
    """Grades by the digest of the file, so a renamed file isn't graded again."""

    def __init__(self, path: Path, terms: Terms) -> None:
        self._path = path
        self._terms = asdict(terms) | {"against": list(terms.against), "kcwidget": __version__}
        self.grades: dict[str, Grade] = {}
        if path.exists():
            terms_then, grades = read_state(path)
            if terms_then == self._terms:
                self.grades = grades

    def save(self) -> None:
        grades = {key: asdict(grade) for key, grade in sorted(self.grades.items())}
        data = {"format": _FORMAT, "version": _VERSION, "terms": self._terms, "grades": grades}
        write_text(self._path, json.dumps(data, indent=1) + "\n")


def read_state(path: Path) -> tuple[Any, dict[str, Grade]]:
    try:
        data = json.loads(read_text(path, _MAX_BYTES))
        if data["format"] != _FORMAT:
            raise ValueError
        if data["version"] <= _VERSION:
            grades = {key: Grade.from_json(each) for key, each in data["grades"].items()}
            return data["terms"], grades
        problem = "is from a newer kcwidget: upgrade, or"
    except (AttributeError, KeyError, TypeError, ValueError):
        problem = "is damaged, or isn't a record of grades:"
    raise ValueError(f"{path} {problem} move it away to grade everybody again")
