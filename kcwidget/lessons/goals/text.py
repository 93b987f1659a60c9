"""Read a goal: `shed 3 and not ascend`, or as in Python, `shed(3) & ~ascend()`. No code is run."""

from __future__ import annotations

import re

from kcwidget.engine.cards import BY_TEXT
from kcwidget.engine.errors import NotationError, quote, suggest
from kcwidget.engine.text.typed import tidy

from . import plain as plain_goals
from .goal import Goal

MAX_GOAL = 500
_MAX_DEPTH = 20
_FILLERS = re.compile(r"\b(?:goals|a|the|your|cards?|times?)\b|[_.]")
_CALL = re.compile(r"\b(?!(?:and|or|not)\b)(\w+) ?\(([^()]*)\)")
_OPERATOR = re.compile(r"([&|~()]|\b(?:and|or|not)\b)")
_WORD_FOR = {"&": "and", "|": "or", "~": "not"}


def read_goal(text: str) -> Goal:
    if len(text) > MAX_GOAL:
        raise NotationError(f"the goal is longer than {MAX_GOAL} characters")
    plain = _CALL.sub(r"\1 \2", " ".join(tidy(text).lower().split()))
    parts = (part.strip() for part in _OPERATOR.split(plain))
    tokens = [_WORD_FOR.get(part, part) for part in parts if part]
    if max(tokens.count("("), tokens.count("not")) > _MAX_DEPTH:
        raise NotationError("the goal has too many brackets and `not`s")
    tokens.reverse()
    goal = _any_of(tokens)
    if tokens:
        raise NotationError(f"{quote(text)}: unexpected `{tokens[-1]}`; join goals with and, or")
    return goal


def _take(tokens: list[str], token: str) -> bool:
    return bool(tokens and tokens[-1] == token and tokens.pop())


def _any_of(tokens: list[str]) -> Goal:
    goal = _all_of(tokens)
    while _take(tokens, "or"):
        goal |= _all_of(tokens)
    return goal


def _all_of(tokens: list[str]) -> Goal:
    goal = _single(tokens)
    while _take(tokens, "and"):
        goal &= _single(tokens)
    return goal


def _single(tokens: list[str]) -> Goal:
    if _take(tokens, "not"):
        return ~_single(tokens)
    if _take(tokens, "("):
        goal = _any_of(tokens)
        if not _take(tokens, ")"):
            raise NotationError("the goal has a `(` with no `)`")
        return goal
    if not tokens or _OPERATOR.fullmatch(tokens[-1]):
        raise NotationError("a goal is missing: write one such as `shed 3` or `shed 3 and ascend`")
    return _plain(tokens.pop().removeprefix("goals."))


def _bare(phrase: str) -> str:
    return "".join(_FILLERS.sub(" ", phrase).split())


def _plain(phrase: str) -> Goal:
    if phrase.startswith("play "):
        return plain_goals.play(phrase.removeprefix("play "))
    if phrase.upper() in BY_TEXT:  # as in `play 9H and 10S`
        raise NotationError(f"{quote(phrase.upper())}: write it as `play {phrase.upper()}`")
    numbers = re.findall(r"[0-9]{1,3}", phrase)
    words = _bare(re.sub(r"[0-9]{1,3}", " ", phrase).replace("vacancies", "vacancy"))
    for name, make in plain_goals.BY_NAME.items():
        if words == _bare(name):
            try:
                return make(*map(int, numbers))
            except TypeError:
                example = "shed 3" if name == "shed" else name
                raise NotationError(f"{quote(phrase)}: write it as `{example}`") from None
            except ValueError as error:
                raise NotationError(f"{quote(phrase)}: {error}") from None
    if words.startswith("shed") and "most" not in words:
        raise NotationError(f"{quote(phrase)}: write it as `shed 3`, or `shed the most`")
    raise NotationError(
        f"{quote(phrase)} is not a goal: {suggest(phrase, [*plain_goals.BY_NAME, 'play 9H'])}"
    )
