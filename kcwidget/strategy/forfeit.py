"""A game that a bot lost by a fault, and the fault in one line."""

from __future__ import annotations

import re
import traceback
from typing import NamedTuple

from kcwidget.engine.errors import IllegalMove

_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")  # differs from run to run
_LONGEST = 300


class Forfeit(NamedTuple):
    game: int
    """The number to give to `replay`."""
    bot: str
    reason: str


def explain(error: BaseException) -> str:
    """What went wrong and, if the bot's own code raised it, where."""
    own = [
        f" (line {line}, in {frame.f_code.co_name})"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if not str(frame.f_globals.get("__name__")).startswith("kcwidget.")
    ]
    if own:
        return describe(error) + own[-1]
    if isinstance(error, IllegalMove):
        return f"played `{error.refusal.move}`: {error}"
    return one_line(str(error) or type(error).__name__)


def describe(error: BaseException) -> str:
    try:
        message = str(error)
    except Exception:
        message = ""
    return one_line(f"{type(error).__name__}: {message}" if message else type(error).__name__)


def one_line(text: str) -> str:
    """Short, and with nothing that a terminal would obey."""
    text = _ADDRESS.sub("", " ".join(text[: 10 * _LONGEST].split()))
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:_LONGEST])
    return shown + "…" * (len(text) > _LONGEST)
