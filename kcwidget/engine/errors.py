"""Errors in what was typed, and the checks that raise them."""

from __future__ import annotations

from collections.abc import Iterable


class InputError(ValueError):
    """An error in what somebody typed, rather than in this package."""

    def _render_traceback_(self) -> list[str]:
        """IPython calls this: show a learner their own lines and the message, and none of ours."""
        import traceback

        frames = [
            (frame, line)
            for frame, line in traceback.walk_tb(self.__traceback__)
            if frame.f_globals.get("__name__", "").partition(".")[0] not in ("kcwidget", "IPython")
        ]
        own_lines = [
            f"line {frame.lineno}: {frame.line}"
            for frame in traceback.StackSummary.extract(iter(frames))
        ]
        return [*own_lines, f"\x1b[31m{type(self).__name__}\x1b[0m: {self}"]


class NotationError(InputError):
    """Text that can't be read as a card, a move, a position or a saved file."""


class ImpossiblePosition(NotationError):
    """A readable position that the rules don't allow."""


def quote(text: str, limit: int = 40) -> str:
    """Somebody's input, made short and visible enough to stand in a message."""
    text = " ".join(text.split())
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:limit])
    return f"`{shown}…`" if len(text) > limit else f"`{shown}`"


def suggest(word: str, choices: Iterable[str]) -> str:
    """The end of a message about an unknown word: the likely one, or else all of them."""
    import difflib

    choices = list(choices)
    close = difflib.get_close_matches(word[:40], choices, n=1)
    return f"did you mean `{close[0]}`?" if close else f"the choices are {', '.join(choices)}"


def whole_number(value: object, name: str, low: int, high: int) -> int:
    """`value` as an int from `low` to `high`. NumPy's integers count, and True doesn't."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    number: int = value.__index__()
    if not low <= number <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {number}")
    return number


def true_or_false(value: object, name: str) -> bool:
    """Refuses text above all, since "no" would count as True."""
    if value not in (True, False):
        raise TypeError(f"{name} is True or False, not {value!r}")
    return bool(value)
