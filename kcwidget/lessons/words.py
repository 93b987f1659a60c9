"""Checking and tidying a text that an author wrote."""

from __future__ import annotations

from textwrap import dedent

from kcwidget.engine.text.typed import split_lines

MAX_WORDS = 10_000
"""Characters in any one text of a lesson."""


def as_words(text: object, name: str, *, optional: bool = False) -> str:
    if not isinstance(text, str):
        raise TypeError(f"{name} must be text, not {text!r}")
    if len(text) > MAX_WORDS:
        raise ValueError(f"{name} is longer than {MAX_WORDS:,} characters")
    if not (optional or text.strip()):
        raise ValueError(f"{name} can't be blank")
    # Triple-quoted text in a cell is indented with its code, which Markdown would take for code.
    # A smaller indent is a nested list, and stays. Doing this twice must change nothing more.
    first, *rest = split_lines(dedent("\n".join(split_lines(text)).expandtabs()).strip())
    below = "\n".join(rest)
    if all(line.startswith("    ") for line in rest if line):
        below = dedent(below)
    return f"{first}\n{below}".strip()
